// Joins labs and the chapter's exercise to the stored progress.

function keepLab(model, foot) {
  const { lab, chapter, kind, words } = model.get("about");
  const status = foot.appendChild(element("div", "gf-kept"));
  const warn = (trouble) => status.replaceChildren(noticeOf(words[trouble], "warn"));
  // A kernel that outlives its page, as in JupyterLab, has to be told of an erasure too.
  let known = document.body.matches(".gf-page") ? "[]" : null;
  let ownChange = false;

  model.on("msg:custom", ({ keep }) => {
    if (!keep) return;
    ownChange = true;
    const trouble = keepRecord(keep);
    ownChange = false;
    if (trouble) warn(trouble);
  });
  return watchProgress(() => {
    const { records, trouble } = readProgress();
    if (trouble) return;
    const own = records.filter(
      (record) => record.chapter === chapter && record.kind === kind && (kind === "quiz" || record.id === lab),
    );
    const solved = own.some((record) => record.solved);
    status.replaceChildren(solved ? element("span", "gf-solved", words.solved) : "");
    const changed = known !== (known = JSON.stringify(own));
    if (changed && !ownChange) model.send({ restore: own });
  });
}

export function lab({ model, el }, loadPlotly) {
  const [output, foot] = [element("div", ""), element("div", "gf-lab-foot")];
  el.append(output, foot);
  const stops = [view({ model, el: output }, loadPlotly)];
  if (model.get("about").kind) stops.push(keepLab(model, foot));
  // After the stored settings, so that a link has the last word.
  stops.push(linkLab(model, foot));
  return () => stops.forEach((stop) => stop?.());
}

// JupyterLab has no home page, so the chapter's set-up cell offers the panel.
export function page({ model, el }) {
  const stops = [chapter({ model, el })];
  if (document.body.matches(".gf-page")) return stops[0];
  const words = model.get("words");
  const box = el.appendChild(element("div", "gf gf-progress-box"));
  const folded = box.appendChild(element("details", "gf-folded"));
  const status = box.appendChild(element("div", ""));
  folded.append(element("summary", "", words.progress));
  folded.addEventListener("toggle", () => model.send({ panel: true }), { once: true });
  model.on("msg:custom", ({ panel }) => {
    if (!panel || folded.querySelector(".gf-progress")) return;
    folded.insertAdjacentHTML("beforeend", panel);
    stops.push(progressPanel(folded.lastElementChild));
  });

  // The verdict may be ready before this is drawn, so it waits in the model until it is kept.
  function keepVerdict() {
    const record = model.get("unkept");
    if (!record) return;
    const trouble = keepRecord(record);
    status.replaceChildren(trouble ? noticeOf(words[trouble], "warn") : "");
    model.send({ kept: record });
  }
  model.on("change:unkept", keepVerdict);
  keepVerdict();
  return () => stops.forEach((stop) => stop());
}
