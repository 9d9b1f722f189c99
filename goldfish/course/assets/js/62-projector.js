// Projector mode. It lasts from chapter to chapter, in this tab only.

const PROJECTOR = "goldfish-projector";

// Where the browser refuses storage, the mode lasts for one page.
function withTabStorage(use) {
  try {
    return use(window.sessionStorage);
  } catch {
    return null;
  }
}

for (const button of document.querySelectorAll(".gf-project")) {
  const project = (on) => {
    document.documentElement.classList.toggle("gf-projector", on);
    button.setAttribute("aria-pressed", on);
    withTabStorage((storage) => (on ? storage.setItem(PROJECTOR, "on") : storage.removeItem(PROJECTOR)));
  };
  button.hidden = false;
  button.addEventListener("click", () => project(button.getAttribute("aria-pressed") !== "true"));
  project(withTabStorage((storage) => storage.getItem(PROJECTOR)) === "on");
}
