// Opens a citation under its paragraph. A served page carries each card without the passage;
// the chapter's kernel, once it is there, adds the passage from the reader's own copy.

const chapters = new Set();
const openCards = new Map();
let requests = 0;

function chapterOf(link) {
  const notebook = link.closest(".jp-NotebookPanel");
  const near = [...chapters].filter(({ el }) => el.closest(".jp-NotebookPanel") === notebook);
  return near.at(-1);
}

function close(link) {
  link.card?.remove();
  openCards.delete(link.card?.request);
  link.card = null;
  link.setAttribute("aria-expanded", "false");
}

function open(link, id, chapter, template) {
  const card = element("div", "gf gf-citation");
  const body = element("div", "");
  const shut = element("button", "gf-close", "×");
  shut.setAttribute("aria-label", chapter?.model.get("close_label") ?? template.dataset.close);
  card.append(shut, body);
  card.tabIndex = -1;
  card.request = ++requests;
  if (template) body.append(template.content.cloneNode(true));
  const ask = (whole) => chapter?.model.send({ cite: id, whole, request: card.request });
  const leave = () => {
    close(link);
    link.focus();
  };
  card.addEventListener("click", ({ target }) => {
    if (target === shut) leave();
    if (target.matches("[data-whole]")) ask(true);
  });
  card.addEventListener("keydown", ({ key }) => key === "Escape" && leave());
  openCards.set(card.request, body);
  (link.closest(".gf-wide, table") ?? link.closest("p, ul, ol") ?? link).after(card);
  link.card = card;
  link.setAttribute("aria-expanded", "true");
  card.focus({ preventScroll: true });
  card.scrollIntoView({ block: "nearest" });
  ask(false);
}

// On the way down, to get in before JupyterLab's own handler for links to anchors.
document.addEventListener(
  "click",
  (event) => {
    const link = event.target.closest?.("a.gf-cite");
    if (!link) return;
    const id = link.getAttribute("href").split("#cite-").pop();
    const chapter = chapterOf(link);
    const template = document.getElementById(`card-${id}`);
    if (!chapter && !template) return;
    event.preventDefault();
    event.stopPropagation();
    if (link.card) close(link);
    else open(link, id, chapter, template);
  },
  true,
);

export function chapter({ model, el }) {
  const entry = { model, el };
  chapters.add(entry);
  el.classList.add("gf-chapter-ready");
  model.on("msg:custom", ({ request, html }) => {
    const body = openCards.get(request);
    if (!body) return;
    const hadFocus = body.contains(document.activeElement);
    body.innerHTML = html;
    const box = body.querySelector(".gf-scroll");
    if (box) box.scrollTop = box.querySelector("mark").offsetTop - box.clientHeight / 2;
    if (hadFocus) (box ?? body.parentElement).focus({ preventScroll: true });
  });
  return () => chapters.delete(entry);
}
