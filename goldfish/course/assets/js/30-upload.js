// Sends files in pieces: one large websocket message would be dropped, and shows no progress.

const PIECE_BYTES = 2 ** 21;

export function upload({ model, el }) {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: model.get("multiple"),
  });
  const label = element("label", "gf-upload");
  const progress = Object.assign(document.createElement("progress"), { hidden: true, max: 1 });
  label.append(element("span", "widget-label", model.get("description")), input, progress);
  el.append(label);

  let acknowledge;
  model.on("msg:custom", (message) => {
    if ("progress" in message) progress.value = message.progress;
    if ("more" in message) acknowledge?.(message.more);
  });

  async function send(file) {
    let more = true;
    for (let offset = 0; more; offset += PIECE_BYTES) {
      const piece = await file.slice(offset, offset + PIECE_BYTES).arrayBuffer();
      const acknowledged = new Promise((resolve) => (acknowledge = resolve));
      model.send({ name: file.name, size: file.size, offset }, undefined, [piece]);
      more = await acknowledged;
    }
  }

  input.addEventListener("change", async () => {
    progress.value = 0;
    progress.hidden = false;
    try {
      for (const file of [...input.files]) await send(file);
    } finally {
      progress.hidden = true;
      // Otherwise choosing the same file again, mended, would do nothing.
      input.value = "";
    }
  });
}
