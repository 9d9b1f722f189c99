// A link that opens a served lab with the same settings. They travel after the "#", so the
// server never sees them, and the lab itself checks them.

const linkParts = document.getElementById("lab-link");
const servedLabs = new Map();

const linkedLab = () => (location.hash.startsWith("#lab=") ? new URLSearchParams(location.hash.slice(1)).get("lab") : null);

function followLink(onlyFor) {
  const id = linkedLab();
  const allOpen = servedLabs.size >= document.querySelectorAll(".gf-slot").length;
  const lost = document.getElementById("lost-link");
  lost.hidden = id === null || !allOpen || Boolean(servedLabs.get(id));
  if (!lost.hidden) lost.scrollIntoView();
  if (!onlyFor || onlyFor === id) servedLabs.get(id)?.();
  // Labs above it grow as they open, so look again when each does.
  const look = () => linkedLab() === id && document.getElementsByClassName(`gf-id-${id}`)[0]?.scrollIntoView();
  if (servedLabs.get(id)) setTimeout(look, 50);
}

// navigator.clipboard is missing on plain http, which is how a classroom is served.
async function copyFrom(box) {
  box.focus();
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

function offerLink(model, foot) {
  const parts = foot.appendChild(linkParts.content.firstElementChild.cloneNode(true));
  const [shown, box] = [parts.querySelector(".gf-link"), parts.querySelector("input")];
  parts.querySelector("button").addEventListener("click", () => model.send({ share: true }));
  // A link on show must not outlast the settings that it holds.
  model.on("change:blocks", () => (shown.hidden = true));
  model.on("msg:custom", async ({ link, whole }) => {
    if (!link) return;
    box.value = `${location.origin}${location.pathname}#${link}`;
    shown.hidden = false;
    const copied = await copyFrom(box);
    const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
    const applies = { copied, uncopied: !copied, partial: !whole, local };
    for (const note of parts.querySelectorAll("[data-when]")) note.hidden = !applies[note.dataset.when];
  });
}

function linkLab(model, foot) {
  if (!linkParts) return;
  const { lab, linkable } = model.get("about");
  if (linkable) offerLink(model, foot);
  servedLabs.set(lab, linkable && (() => model.send({ follow: location.hash.slice(1) })));
  followLink(lab);
}

if (linkParts) addEventListener("hashchange", () => followLink());
