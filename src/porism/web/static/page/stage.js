// The live figure, its caption, and which scene it shows.

import { LiveFigure } from "../figure.js";
import { byId } from "./elements.js";
import { lang, say } from "./words.js";

export class Stage {
  onDraw = () => {}; // the student has drawn a line; it is given the sentences for all that are there
  onErase = () => {}; // and has rubbed all of them out
  #figure = new LiveFigure(byId("figure"), { lang, onDraw: (_last, all) => this.onDraw(all) });
  #home = { scene: null };
  #view = this.#home;

  constructor() {
    byId("restore").addEventListener("click", () => {
      if (this.#view.warning) this.show();
      this.erase();
    });
    // On a phone the figure stays at the top, and what is scrolled into view must clear it.
    new ResizeObserver(() => {
      document.documentElement.style.setProperty("--stage-height", `${byId("stage").offsetHeight}px`);
    }).observe(byId("stage"));
    // It also makes way while a field has the focus, and must not come back over a button in mid-press.
    const pressed = (event) => event.target.closest("button:not(.symbol)");
    byId("work").addEventListener("mousedown", (event) => {
      if (pressed(event) && document.activeElement.matches("textarea")) event.preventDefault();
    });
    byId("work").addEventListener("click", (event) => pressed(event)?.focus({ preventScroll: true }), { capture: true });
  }

  /** Sets the view that the figure returns to, and shows it. */
  setHome(view) {
    this.#home = view;
    this.show();
  }

  /**
   * Shows the home view with these changes: another `scene`, its `auxiliary` lines, a lit `step`, `marked` points,
   * or points `placed` elsewhere. A `warning` takes the caption's place. What is to be found is measured only if
   * it is `solved`. A scene that stays keeps its dragged points.
   */
  show(changes = {}) {
    const view = changes.scene ? changes : { ...this.#home, ...changes, scene: this.#home.scene };
    const last = this.#view;
    this.#view = view;
    byId("welcome").hidden = Boolean(view.scene);
    byId("figure").hidden = byId("stage-bar").hidden = !view.scene;
    byId("stage").classList.toggle("warning", Boolean(view.warning));
    byId("stage").classList.toggle("placed", Boolean(view.placed));
    byId("stage").classList.toggle("solved", Boolean(view.solved));
    byId("figure").inert = Boolean(view.isFixed);
    byId("caption").textContent = view.warning ?? say("drag");
    if (view.scene !== last.scene || last.placed) this.#figure.show(view.scene);
    if (!view.scene) return;
    if (view.placed) this.#figure.place(view.placed);
    this.#figure.showAuxiliary(Boolean(view.auxiliary));
    this.#figure.highlight(view.step ?? null);
    this.#figure.mark(view.marked ?? []);
  }

  /**
   * Shows a counter-example to the last of the student's `lines`. Points of their own are added, with the segments
   * that they name. The scene knows no conditions on those, so such a figure is not to be dragged.
   */
  refute(lines, placed, warning) {
    const { scene } = this.#home;
    if (!scene) return;
    const own = Object.keys(placed).filter((name) => /^[A-Z]'?$/.test(name) && !scene.points.some((p) => p.name === name));
    if (!own.length) return this.show({ placed, warning });
    const added = own.map((name) => ({ name, said: name, label: [name, "", ""], at: placed[name], shown: true, auxiliary: true }));
    const points = [...scene.points, ...added];
    const segments = [...lines.join(" ").matchAll(/([A-Z]'?)(?=([A-Z]'?))/g)]
      .map(([, ...ends]) => ends.map((name) => points.findIndex((point) => point.name === name)))
      .filter(([p, q]) => p !== q && Math.min(p, q) >= 0 && Math.max(p, q) >= scene.points.length);
    this.show({ scene: { ...scene, points, auxiliary: segments }, auxiliary: true, placed, warning, isFixed: true });
  }

  erase() {
    if (this.#view.scene) this.#figure.reset();
    this.onErase();
  }

  setTool(tool) {
    this.#figure.setTool(tool);
  }

  translate() {
    this.#figure.setLang(lang);
  }
}
