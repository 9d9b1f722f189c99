// Projector mode. It lasts from chapter to chapter, in this tab only.

const PROJECTOR = "goldfish-projector";

function project(button, on) {
  const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 3);
  document.documentElement.classList.toggle("gf-projector", on);
  button.setAttribute("aria-pressed", on);
  if (scrollY) middle?.closest(".gf-slot, .gf-prose > *")?.scrollIntoView();
}

for (const button of document.querySelectorAll(".gf-project")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    const on = button.getAttribute("aria-pressed") !== "true";
    project(button, on);
    try {
      sessionStorage.setItem(PROJECTOR, on);
    } catch {
      // Without storage the mode lasts for this page.
    }
  });
  try {
    if (sessionStorage.getItem(PROJECTOR) === "true") project(button, true);
  } catch {
    // As above.
  }
}
