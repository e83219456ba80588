"use strict";
// The step under the pointer is lit. With none there, the one last tapped or reached by keyboard is.
for (const article of document.querySelectorAll("article")) {
  const steps = [...article.querySelectorAll(".step")];
  const figures = [...article.querySelectorAll("svg")].map((svg) => [...svg.querySelectorAll(".lit")]);
  let pointed = -1;
  let chosen = -1;

  const show = () => {
    const current = pointed >= 0 ? pointed : chosen;
    const uses = current >= 0 ? steps[current].dataset.uses.split(" ").map(Number) : [];
    steps.forEach((step, i) => {
      step.classList.toggle("current", i === current);
      step.classList.toggle("used", uses.includes(i + 1));
    });
    for (const lights of figures) {
      lights.forEach((light, i) => light.setAttribute("visibility", i === current ? "visible" : "hidden"));
    }
  };

  steps.forEach((step, i) => {
    const on = (type, change) => step.addEventListener(type, (event) => { change(event); show(); });
    on("pointerenter", (event) => { if (event.pointerType !== "touch") pointed = i; });
    on("pointerleave", () => { pointed = -1; });
    on("click", () => step.focus({ preventScroll: true }));
    on("focus", () => { chosen = i; pointed = -1; });
    on("blur", () => { chosen = -1; });
    on("keydown", (event) => {
      const next = steps[i + { ArrowDown: 1, ArrowUp: -1 }[event.key]];
      if (next) { event.preventDefault(); next.focus(); }
      if (event.key === "Escape") step.blur();
    });
  });
}
