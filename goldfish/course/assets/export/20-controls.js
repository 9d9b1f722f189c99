// The browser's own controls, dressed as a served lab's. Each is made once and then shown again
// with new values, so that it keeps the focus.

function made(name, className, properties) {
  return Object.assign(element(name, className), properties);
}

function pushButton(name, text, primary, onclick) {
  const look = `jupyter-button gf-control-${name}${primary ? " mod-primary" : ""}`;
  return made("button", look, { type: "button", textContent: text, onclick });
}

// Gives `parent` one child for each label.
function fitChildren(parent, labels, make) {
  while (parent.children.length > labels.length) parent.lastChild.remove();
  while (parent.children.length < labels.length) parent.append(make(parent.children.length));
  labels.forEach((label, i) => (parent.children[i].textContent = label));
}

const staticControls = {
  slider(label, choose) {
    const input = made("input", "", { type: "range", min: 0, oninput: () => choose(input.valueAsNumber) });
    const readout = made("span", "widget-readout", { ariaHidden: "true" });
    const box = element("label", "");
    box.append(element("span", "widget-label", label), input, readout);
    box.show = ({ labels, place }) => {
      Object.assign(input, { max: labels.length - 1, value: place, ariaValueText: labels[place] });
      readout.textContent = labels[place];
    };
    return box;
  },
  buttons(label, choose) {
    const row = made("div", "", { role: "group", ariaLabel: label });
    const box = element("div", "widget-toggle-buttons");
    box.append(element("span", "widget-label", label), row);
    box.show = ({ labels, place }) => {
      fitChildren(row, labels, (i) => made("button", "jupyter-button", { onclick: () => choose(i) }));
      [...row.children].forEach((button, i) => {
        button.ariaPressed = String(button.classList.toggle("mod-active", i === place));
      });
    };
    return box;
  },
  dropdown(label, choose) {
    const select = made("select", "", { onchange: () => choose(select.selectedIndex) });
    const box = element("label", "");
    box.append(element("span", "widget-label", label), select);
    box.show = ({ labels, place }) => {
      fitChildren(select, labels, () => element("option", ""));
      select.selectedIndex = place;
    };
    return box;
  },
  checkbox(label, choose) {
    const input = made("input", "", { type: "checkbox", onchange: () => choose(Number(input.checked)) });
    const box = element("div", "widget-checkbox");
    box.appendChild(element("label", "widget-label-basic")).append(input, label);
    box.show = ({ place }) => (input.checked = place === 1);
    return box;
  },
};

function showControls(panel, controls, choose) {
  const boxes = [...panel.children].filter((box) => box.shows);
  let previous = null;
  for (const control of controls) {
    let box = boxes.find((old) => old.shows.name === control.name && old.shows.label === control.label);
    if (!box) {
      box = staticControls[control.kind](control.label, (place) => choose(control.name, box.shows.values[place]));
      box.classList.add(`gf-control-${control.name}`);
      box.classList.toggle("gf-whole-row", control.wide);
      panel.insertBefore(box, previous ? previous.nextSibling : panel.firstChild);
    }
    box.shows = control;
    box.show(control);
    previous = box;
  }
  boxes.filter((box) => !controls.includes(box.shows)).forEach((box) => box.remove());
}

function answerChoices(labId, onchange) {
  const box = made("div", "gf-whole-row gf-control-answer widget-radio-box", { role: "radiogroup", onchange });
  box.pose = ({ header, options }) => {
    box.ariaLabel = made("div", "", { innerHTML: header }).lastChild.textContent;
    box.replaceChildren(
      ...options.map(({ id, text }) => {
        const label = element("label", "", text);
        label.append(made("input", "", { type: "radio", name: labId, value: id }));
        return label;
      }),
    );
  };
  box.chosen = () => box.querySelector(":checked")?.value;
  box.choose = (id) => box.querySelectorAll("input").forEach((input) => (input.checked = input.value === id));
  return box;
}
