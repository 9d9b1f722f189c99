// Opens the recorded labs. Each stands in for a kernel, so drawing, progress and links are the
// served course's own.

const recordedLabs = document.getElementById("recorded-labs");

function staticLab({ about, settings, opening, states, check }, { panel, show, keep, tell }) {
  const wanted = { ...settings };
  let state = findState(opening, wanted);
  let loading;
  let begun = false;

  function draw(notices = []) {
    showControls(panel, state.controls, choose);
    show([...notices, ...state.leaf.blocks]);
  }
  // Gives whether the lab now stands at the wanted settings.
  async function move(changes) {
    Object.assign(wanted, changes);
    try {
      state = findState(await (loading ??= loadStates(states)), wanted);
    } catch {
      loading = null;
      state = findState(opening, Object.assign(wanted, settings));
      draw([noticeBlock(recordedLabs.dataset.unloaded, "bad")]);
      return false;
    }
    draw();
    return true;
  }
  const keepVerdict = () => state.leaf.verdict && keep({ id: about.lab, ...state.leaf.verdict });
  async function choose(name, value) {
    begun = true;
    // The control answers at once, though the lab's states may still be on their way.
    const moved = state.controls.find((control) => control.name === name);
    moved.place = moved.values.indexOf(value);
    showControls(panel, state.controls, choose);
    if ((await move({ [name]: value })) && !check) keepVerdict();
  }
  async function judge() {
    await loading?.catch(() => {});
    show(state.leaf.checked);
    keepVerdict();
  }
  const shown = () => state.controls.map(({ name, values, place }) => [name, String(values[place])]);

  if (check) panel.append(pushButton("check", check, true, judge));
  draw();
  return {
    restore: ([record]) => record?.settings && !begun && move(record.settings),
    share: () => tell({ link: String(new URLSearchParams([["lab", about.lab], ...shown()])), whole: true }),
    async follow(link) {
      const asked = Object.fromEntries(new URLSearchParams(link));
      if (!(await move(asked))) return;
      const exact = shown().every(([name, value]) => (asked[name] ?? value) === value);
      if (!exact) draw([noticeBlock(recordedLabs.dataset.inexact, "warn")]);
    },
  };
}

function openRecorded(recorded) {
  const [header, panel, el] = ["", "gf-controls", ""].map((className) => element("div", className));
  header.innerHTML = recorded.header;
  const frame = element("div", recorded.classes);
  frame.append(header, panel, el);
  document.getElementById(`slot-${recorded.slot}`).append(frame);

  // A link to a file on this disk is of no use to anyone else.
  const linkable = recorded.about.linkable && location.protocol !== "file:";
  const traits = { about: { ...recorded.about, linkable }, blocks: [] };
  const listeners = [];
  const emit = (event, message) => listeners.forEach(([name, listen]) => name === event && listen(message));
  const tell = (message) => emit("msg:custom", message);
  const { chapter, kind } = traits.about;
  const start = { prediction: staticPrediction, quiz: staticQuiz }[kind] ?? staticLab;
  const kernel = start(recorded, {
    header,
    panel,
    tell,
    keep: (record) => tell({ keep: { chapter, kind, ...record } }),
    show(blocks) {
      traits.blocks = blocks;
      emit("change:blocks");
    },
  });
  const model = {
    get: (name) => traits[name],
    on: (event, listen) => listeners.push([event, listen]),
    send: (message) => Object.entries(message).forEach(([name, value]) => kernel[name]?.(value)),
  };
  lab({ model, el }, staticPlotly);
}

// Charts are drawn at a fixed width, and printing does not wait for them to notice a new one.
function layOutForPaper(printing) {
  document.documentElement.classList.toggle("gf-printing", printing);
  for (const frame of document.querySelectorAll(".gf-chart")) frame.redraw?.();
  for (const folded of document.querySelectorAll(".gf-prose > details")) {
    if (printing) folded.wasOpen = folded.open;
    folded.open = printing || folded.wasOpen;
  }
}

JSON.parse(recordedLabs.textContent).forEach(openRecorded);
addEventListener("beforeprint", () => layOutForPaper(true));
addEventListener("afterprint", () => layOutForPaper(false));
