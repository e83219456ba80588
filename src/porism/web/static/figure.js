// The live figure: a scene from show/scene.py, whose points can be dragged while the givens keep holding.

import { gaugeRow } from "./figure/gauges.js";
import { chosenSpots, nameBeside, namesOfCurves } from "./figure/labels.js";
import { marksOn } from "./figure/marks.js";
import { block, disc, label, lit, polyline, shape } from "./figure/paint.js";
import { phrases } from "./figure/phrases.js";
import { apart, cheapest, circleOf, minus, plus } from "./figure/plane.js";
import { Sheet } from "./figure/sheet.js";
import { Linkage } from "./figure/solver.js";
import { PICKS, Toolbox } from "./figure/tools.js";
import { View } from "./figure/view.js";

const VERSION = 1;
const GRIP = 24; // how near a finger must come to a point, in pixels of the sheet
const SLACK = 24; // how far the pointer may stray from a sliding point's path before it pulls the path along
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LAYERS = ["lights", "braces", "marks", "numbered", "guides", "auxiliary", "drawn", "points", "labels", "choices"];

export class LiveFigure {
  #scene = null;
  #points = []; // the scene's, then the student's; one that is absent has no `shown` and no finite `at`
  #own = []; // the student's constructions
  #handles = [];
  #picked = [];
  #choices = [];
  #spots = [];
  #marked = [];
  #step = null;
  #tool = "move";
  #showsAuxiliary = true;
  #drag = null;
  #linkage;
  #view;
  #lang;
  #onDraw;
  #root = block("div", "live-figure");
  #gauges = block("div", "gauges");
  #prompt = block("p", "figure-prompt");
  #layers = Object.fromEntries(LAYERS.map((name) => [name, shape("g", { class: `layer-${name}` })]));
  #svg = shape("svg", { role: "group" }, ...Object.values(this.#layers));

  /** `onDraw` is called with each construction of the student's in words, and then with all of theirs so far. */
  constructor(container, { lang = "en", onDraw = () => {} } = {}) {
    this.#onDraw = onDraw;
    this.#prompt.setAttribute("role", "status");
    this.#root.append(this.#svg, this.#prompt, this.#gauges);
    container.append(this.#root);
    const svg = this.#svg;
    svg.addEventListener("pointerdown", (event) => this.#press(event));
    svg.addEventListener("pointermove", (event) => this.#follow(event));
    svg.addEventListener("lostpointercapture", (event) => this.#release(event));
    svg.addEventListener("keydown", (event) => this.#key(event));
    // A finger on a point drags it, and anywhere else scrolls the page.
    const hold = (event) => this.#nearest(event.changedTouches[0]) !== undefined && event.cancelable && event.preventDefault();
    svg.addEventListener("touchstart", hold, { passive: false });
    new ResizeObserver(() => this.#scene && this.#fit()).observe(svg);
    this.setLang(lang);
    this.show(null);
  }

  show(scene) {
    if (scene && scene.version !== VERSION) throw new Error(`a scene of version ${scene.version} cannot be drawn; reload the page`);
    this.#scene = scene?.points.length ? scene : null;
    this.#step = null;
    this.#marked = [];
    this.#root.hidden = !this.#scene;
    this.reset();
  }

  /** Puts the points back, and rubs out the student's own lines. */
  reset() {
    this.#start(this.#scene?.points ?? []);
  }

  /** Moves to other coordinates, such as a counter-example's. A point that they leave out is not drawn. */
  place(coordinates) {
    if (!this.#scene || !coordinates) return;
    const moved = (point) =>
      Object.hasOwn(coordinates, point.name) ? { ...point, at: coordinates[point.name] } : { ...point, at: [NaN, NaN], shown: false };
    const points = this.#scene.points.map(moved);
    if (points.some((point) => point.shown)) this.#start(points);
  }

  /** Lights up the step with this index, counted from 0, or none for null. */
  highlight(step) {
    this.#step = step;
    this.#paint();
  }

  mark(names) {
    this.#marked = [...(names ?? [])];
    this.#paint();
  }

  /** Shows or hides the proof's auxiliary lines. The student's own are always shown. */
  showAuxiliary(shown) {
    const changed = this.#showsAuxiliary !== Boolean(shown);
    this.#showsAuxiliary = Boolean(shown);
    if (changed && this.#scene) this.#fit();
  }

  setLang(lang) {
    this.#lang = lang === "zh" ? "zh" : "en";
    this.#svg.setAttribute("aria-label", this.#words.figure);
    this.#unpick();
  }

  setTool(tool) {
    this.#tool = Object.hasOwn(PICKS, tool) ? tool : "move";
    this.#root.dataset.tool = this.#tool;
    this.#unpick();
  }

  /** Where each point now is, by name, in the scene's own coordinates. */
  coordinates() {
    const placed = this.#points.map((point, p) => [point.name, this.#linkage.at[p]]);
    return Object.fromEntries(placed.filter(([, z]) => Number.isFinite(z[0])));
  }

  get #words() {
    return phrases(this.#lang);
  }

  #start(points) {
    [this.#own, this.#spots, this.#handles, this.#picked, this.#choices] = [[], [], [], [], []];
    this.#points = points;
    this.#drag = null;
    for (const layer of [...Object.values(this.#layers), this.#gauges]) layer.replaceChildren();
    if (!this.#scene) return;
    this.#link();
    this.#say();
    this.#fit();
  }

  #link() {
    this.#linkage = new Linkage(this.#points, this.#withOwn("conditions"));
    for (const point of this.#points.slice(this.#handles.length)) {
      const circles = Object.entries({ grip: 14, halo: 9, spot: 3.2 }).map(([kind, radius]) => disc({ centre: [0, 0], radius }, kind));
      this.#handles.push(shape("g", { class: "point", "data-name": point.name, tabindex: 0, role: "button" }, ...circles));
    }
  }

  #withOwn(field) {
    return [...this.#scene[field], ...this.#own.flatMap((made) => made[field])];
  }

  #isPresent(p) {
    const point = this.#points[p];
    return Number.isFinite(point.at[0]) && (this.#showsAuxiliary || !point.auxiliary || Boolean(point.own));
  }

  #shown() {
    return [...this.#points.keys()].filter((p) => this.#points[p].shown && this.#isPresent(p));
  }

  /** The points that the problem or the student has named. Only those can go into a sentence. */
  #usable() {
    return this.#shown().filter((p) => this.#points[p].own || !(this.#points[p].auxiliary || this.#points[p].unnamed));
  }

  #outline() {
    const { at, size } = this.#linkage;
    const circles = this.#scene.circles.map(({ points }) => circleOf(points.map((p) => at[p]))).filter((c) => c?.radius < 3 * size);
    const corners = circles.flatMap(({ centre, radius }) => [1, -1].map((sign) => plus(centre, [radius, radius], sign)));
    return [...this.#shown().map((p) => at[p]), ...corners, ...this.#choices.map((choice) => choice.at)];
  }

  #fit() {
    this.#view = new View(this.#outline(), this.#svg.getBoundingClientRect());
    this.#svg.setAttribute("viewBox", `0 0 ${this.#view.frame.join(" ")}`);
    this.#paint();
  }

  #keepInView() {
    if (this.#view.holds(this.#outline())) this.#paint();
    else this.#fit();
  }

  #paint() {
    if (!this.#scene) return;
    const scene = this.#scene;
    const at = this.#linkage.at.map((z, p) => (this.#isPresent(p) ? this.#view.toSheet(z) : null));
    const dashed = [...(this.#showsAuxiliary ? scene.auxiliary : []), ...this.#own.flatMap((made) => made.segments)];
    const sheet = new Sheet(scene, at, this.#shown(), dashed);
    const marks = marksOn(sheet, this.#withOwn("marks"), scene.numbered);
    const names = sheet.shown.map((p) => nameBeside(this.#points[p], at[p], sheet.middle));
    const captions = [...names, ...namesOfCurves(sheet), ...marks.captions];
    const ink = [...sheet.strokes, ...sheet.rims, ...marks.curves, ...marks.braces, ...marks.numbered];
    this.#spots = chosenSpots(captions, ink, sheet.dots, this.#drag ? this.#spots : []);

    const lines = (curves) => curves.map((curve) => polyline(curve));
    const parts = (scene.highlights[this.#step] ?? []).filter((part) => sheet.has(part.points));
    const painted = {
      lights: parts.flatMap((part) => lit(part, sheet.places(part.points))),
      braces: lines(marks.braces),
      marks: lines(marks.curves),
      numbered: lines(marks.numbered),
      guides: lines(this.#choices.flatMap((choice) => choice.guides).map((ends) => ends.map((z) => this.#view.toSheet(z)))),
      auxiliary: lines(sheet.dashed),
      drawn: [...sheet.circles.map((circle) => disc(circle)), ...lines(sheet.solid)],
      labels: captions.map((caption, i) => label(caption, caption.spots[this.#spots[i]])),
    };
    for (const [name, elements] of Object.entries(painted)) this.#layers[name].replaceChildren(...elements);
    this.#paintHandles(sheet);
    this.#gauges.replaceChildren(...scene.goals.map((goal) => gaugeRow(goal, this.#linkage.at, this.#linkage.size, this.#lang)));
  }

  /** A handle outlives the painting, so that it keeps the focus and the finger that are on it. */
  #paintHandles(sheet) {
    this.#handles.forEach((handle, p) => {
      const point = this.#points[p];
      if (!sheet.shown.includes(p)) return handle.remove();
      if (!handle.parentNode) this.#layers.points.append(handle);
      handle.setAttribute("transform", `translate(${sheet.at[p]})`);
      handle.setAttribute("aria-label", this.#words.point(point.said));
      handle.classList.toggle("added", point.auxiliary);
      handle.classList.toggle("lit", this.#marked.includes(point.name) || this.#marked.includes(point.said));
      handle.classList.toggle("picked", this.#picked.includes(p) || this.#drag?.point === p);
    });
    this.#choices.forEach(({ ring, at }) => ring.setAttribute("transform", `translate(${this.#view.toSheet(at)})`));
  }

  #say(news = "") {
    const { prompts } = this.#words;
    const prompt = this.#choices.length ? prompts.crossing : (prompts[this.#tool]?.[this.#picked.length] ?? "");
    const text = `${news} ${prompt}`.trim();
    if (this.#prompt.textContent !== text) this.#prompt.textContent = text;
  }

  #onSheet({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#svg.getScreenCTM().inverse());
    return [x, y];
  }

  #placeOf(p) {
    return this.#view.toSheet(this.#linkage.at[p]);
  }

  /** The ring under the pointer while there are rings to choose from, and otherwise the point. */
  #nearest(pointer) {
    const z = this.#onSheet(pointer);
    const targets = this.#choices.length ? this.#choices : this.#tool === "move" ? this.#shown() : this.#usable();
    const distance = (target) => apart(z, target.ring ? this.#view.toSheet(target.at) : this.#placeOf(target));
    return cheapest(targets.filter((target) => distance(target) < GRIP), distance);
  }

  #press(event) {
    if (event.button || this.#drag) return;
    const target = this.#nearest(event);
    if (target === undefined) return this.#choices.length && this.#unpick();
    if (target.ring) return this.#draw(target);
    if (this.#tool !== "move") return this.#pick(target);
    const offset = minus(this.#placeOf(target), this.#onSheet(event));
    this.#drag = { point: target, offset, pointer: event.pointerId, slides: this.#linkage.slides(target) };
    this.#svg.setPointerCapture(event.pointerId);
    this.#paint();
  }

  #follow(event) {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    const wanted = this.#view.within(plus(this.#onSheet(event), drag.offset));
    const isBehind = () => apart(this.#placeOf(drag.point), wanted) > SLACK;
    if (drag.slides) this.#linkage.slide(drag.point, this.#view.toPlane(wanted));
    drag.slides &&= !isBehind();
    if (!drag.slides) this.#linkage.pull(drag.point, this.#view.toPlane(wanted));
    this.#say(isBehind() ? this.#words.stuck(this.#points[drag.point].said) : "");
    this.#paint();
  }

  #release(event) {
    if (this.#drag?.pointer !== event.pointerId) return;
    this.#drag = null;
    this.#say();
    this.#keepInView();
  }

  #key(event) {
    const p = this.#handles.indexOf(event.target);
    const choice = this.#choices.find(({ ring }) => ring === event.target);
    const isEnter = event.key === "Enter" || event.key === " ";
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") this.#unpick();
    else if (isEnter && choice) this.#draw(choice);
    else if (isEnter && this.#tool !== "move" && this.#usable().includes(p)) this.#pick(p);
    else if (Object.hasOwn(ARROWS, event.key) && p >= 0) this.#nudge(p, ARROWS[event.key], event.shiftKey ? 24 : 6);
    else return;
    // The page may use the same keys to step through the proof.
    event.preventDefault();
    event.stopPropagation();
  }

  #nudge(p, way, stride) {
    if (this.#choices.length) this.#unpick();
    const from = this.#placeOf(p);
    const target = this.#view.toPlane(plus(from, way, stride));
    const gone = () => apart(this.#placeOf(p), from) / stride;
    if (this.#linkage.slides(p)) this.#linkage.slide(p, target);
    if (gone() < 0.4) this.#linkage.pull(p, target);
    this.#say(gone() < 0.05 ? this.#words.stuck(this.#points[p].said) : "");
    this.#keepInView();
  }

  #unpick(news = "") {
    [this.#picked, this.#choices] = [[], []];
    this.#layers.choices.replaceChildren();
    this.#say(news);
    this.#paint();
  }

  #pick(p) {
    if (this.#choices.length) this.#unpick();
    const { at, size } = this.#linkage;
    const picked = this.#picked;
    // A perpendicular may go through a point that also names its line. Any other second pick of a point undoes it.
    const namesLine = this.#tool === "perpendicular" && picked.length > 0;
    const again = picked.findIndex((q, i) => apart(at[q], at[p]) < 1e-6 * size && !(namesLine && i === 0));
    if (again >= 0) picked.splice(again);
    else picked.push(p);
    if (picked.length === PICKS[this.#tool]) {
      const usable = this.#usable();
      const segments = this.#withOwn("segments").filter((ends) => ends.every((q) => usable.includes(q)));
      const { lines, circles } = this.#scene;
      const names = new Set([...this.#points, ...lines, ...circles].map(({ name }) => name));
      const made = new Toolbox({ points: this.#points, at, size, usable, segments, names, words: this.#words })[this.#tool](...picked);
      if (made.refusal) return this.#unpick(made.refusal);
      if (!made.choices) return this.#draw(made);
      this.#offer(made.choices);
    }
    this.#say();
    this.#keepInView();
  }

  #offer(choices) {
    const ring = ({ title }) => shape("circle", { class: "crossing", r: 8, tabindex: 0, role: "button", "aria-label": title });
    this.#choices = choices.map((choice) => ({ ...choice, ring: ring(choice) }));
    this.#layers.choices.replaceChildren(...this.#choices.map((choice) => choice.ring));
  }

  #draw(made) {
    const hadFocus = made.ring && document.activeElement === made.ring;
    const moved = this.#points.map((point, p) => ({ ...point, at: this.#linkage.at[p] }));
    this.#points = made.point ? [...moved, made.point] : moved;
    this.#own.push(made);
    this.#link();
    this.#unpick();
    this.#keepInView();
    if (hadFocus) this.#handles[this.#shown().at(-1)].focus();
    this.#onDraw(made.sentence, this.#own.map(({ sentence }) => sentence));
  }
}
