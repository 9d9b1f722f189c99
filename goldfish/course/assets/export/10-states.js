// Finds a lab's recorded state; goldfish/publish/export writes them. The files in this folder
// follow those of ../js, in one plain script.

window.goldfishStates = {};
const assetsAddress = document.currentScript.src;
const loadingScripts = new Map();

// A script is the only data that a page opened from disk may load.
function loadScript(src) {
  if (!loadingScripts.has(src)) {
    const loading = new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
    loading.catch(() => loadingScripts.delete(src));
    loadingScripts.set(src, loading);
  }
  return loadingScripts.get(src);
}

const staticPlotly = () => loadScript(new URL("plotly.js", assetsAddress).href).then(() => window.Plotly);

function unpack(entries) {
  const values = [];
  const read = (member) => (Array.isArray(member) ? values[member[0]] : member);
  for (const entry of entries) {
    if (typeof entry === "string") values.push(entry);
    else if (Array.isArray(entry)) values.push(entry.map(read));
    else if (entry["+"]) values.push(entry["+"].reduce((text, piece) => text + read(piece), ""));
    else values.push(Object.fromEntries(Object.entries(entry).map(([key, member]) => [key, read(member)])));
  }
  return values.at(-1);
}

async function loadStates(address) {
  await loadScript(address);
  return unpack(window.goldfishStates[address]);
}

// Values are compared as text, as a link carries them. A number that is not on offer gets the nearest.
function nearestPlace(values, wanted) {
  const exact = values.findIndex((value) => String(value) === String(wanted));
  if (exact >= 0) return exact;
  const gaps = values.map((value) => Math.abs(value - wanted));
  return Math.max(0, gaps.indexOf(Math.min(...gaps)));
}

// The controls on the way to the wanted state, each with its place, and what the lab shows there.
function findState(tree, wanted) {
  const controls = [];
  let node = tree;
  while (node.control) {
    const place = nearestPlace(node.control.values, wanted[node.control.name]);
    controls.push({ ...node.control, place });
    node = node.branches[place];
  }
  return { controls, leaf: node };
}
