// ipywidgets leaves sliders and button groups without a name or a state for screen readers.

function describeControls() {
  for (const handle of document.querySelectorAll(".gf .noUi-handle:not([aria-label])")) {
    const label = handle.closest(".widget-slider")?.querySelector(".widget-label");
    if (label?.textContent) handle.setAttribute("aria-label", label.textContent);
  }
  for (const button of document.querySelectorAll(".gf .widget-toggle-button")) {
    const pressed = String(button.classList.contains("mod-active"));
    if (button.ariaPressed !== pressed) button.ariaPressed = pressed;
  }
}

let describing = false;
function describeSoon() {
  if (describing) return;
  describing = true;
  setTimeout(() => {
    describing = false;
    describeControls();
  }, 150);
}
new MutationObserver(describeSoon).observe(document.body, { childList: true, subtree: true });
document.addEventListener("click", describeSoon);
describeSoon();
