// Hands the reader a file. It is only ever saved, never opened as a page of this site.

function saveFile(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// JupyterLab can show one lab twice, and the file should still come once.
const offering = new WeakSet();

function saveDownloads(model) {
  model.on("msg:custom", (message, buffers) => {
    if (!message.download || offering.has(message)) return;
    offering.add(message);
    saveFile(message.download, buffers);
  });
}
