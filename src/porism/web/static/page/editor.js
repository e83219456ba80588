// Where a problem comes from: typing, pasting, an example or a file.

import { byId, element, fill, onSubmit } from "./elements.js";
import { palette, STATING } from "./palette.js";
import { examples } from "./service.js";
import { lang, say } from "./words.js";

const isDrawing = (text) => /^\s*<(\?xml|geogebra)\b/.test(text);
const opening = (text) => [...text.trim().replace(/\s+/g, " ")].slice(0, 70).join("");

export class Editor {
  #field = byId("problem");
  #goal = byId("goal");
  #drawing = ""; // the XML of a GeoGebra file, which stands in for the text
  #examples = [];
  #sheet = [];
  #channel;
  #onEnter;

  /** `onEnter` is called when the problem is ready to be read, and `onEdit` when it is being changed. */
  constructor(channel, { onEnter, onEdit }) {
    this.#channel = channel;
    this.#onEnter = onEnter;
    onSubmit(byId("editor"), () => onEnter());
    palette(byId("problem-symbols"), STATING, () => (this.#drawing ? this.#goal : this.#field));
    this.#goal.addEventListener("input", onEdit);
    this.#field.addEventListener("input", (event) => {
      this.underline([]);
      this.#listExamples();
      onEdit();
      if (event.inputType === "insertFromPaste") onEnter();
    });
    byId("examples").addEventListener("change", ({ target }) => {
      if (target.value) this.enter({ problem: this.#examples[target.value].text[lang] });
    });
    byId("sheet").addEventListener("change", ({ target }) => this.#take({ problem: this.#sheet[target.value] }));
    byId("close-drawing").addEventListener("click", () => {
      this.enter({ problem: "" });
      this.#field.focus();
    });
    this.#acceptFiles();
    this.#listExamples();
    this.underline([]);
    examples().then((found) => {
      this.#examples = found;
      this.#listExamples();
    });
  }

  /** The problem as the service takes it. */
  get value() {
    const goal = this.#drawing && this.#goal.value.trim();
    return { problem: this.#drawing || this.#field.value, ...(goal && { goal }) };
  }

  enter(asked) {
    byId("source").hidden = true;
    this.#take(asked);
  }

  /** Turns an example into the page's language. */
  translate() {
    const example = this.#examples[this.#exampleIndex()];
    if (example) this.#field.value = example.text[lang];
    this.underline([]);
    this.#listExamples();
  }

  /** Underlines spans of code points, in a copy of the text that lies under the field and gives it its height. */
  underline(spans) {
    const letters = [...this.#field.value];
    const pieces = [];
    let at = 0;
    for (const { start, end } of [...spans].sort((one, other) => one.start - other.start)) {
      if (end <= at) continue;
      const from = Math.max(at, start);
      pieces.push(letters.slice(at, from).join(""), element("mark", letters.slice(from, end).join("")));
      at = end;
    }
    fill(byId("mirror"), pieces, letters.slice(at).join(""), " ");
    this.#field.setAttribute("aria-invalid", String(spans.length > 0));
  }

  #take({ problem, goal = "" }) {
    this.#drawing = isDrawing(problem) ? problem : "";
    this.#field.value = this.#drawing ? "" : problem;
    this.#goal.value = goal;
    byId("typed").hidden = Boolean(this.#drawing);
    byId("drawn").hidden = !this.#drawing;
    this.underline([]);
    this.#listExamples();
    this.#onEnter({ isAnother: true });
  }

  #exampleIndex() {
    return this.#examples.findIndex(({ text }) => Object.values(text).includes(this.#field.value));
  }

  #listExamples() {
    const options = this.#examples.map(({ title }, index) => new Option(title[lang], index));
    fill(byId("examples"), new Option(say("examples"), ""), options);
    byId("examples").selectedIndex = this.#exampleIndex() + 1;
  }

  #acceptFiles() {
    const chooser = byId("file");
    byId("choose").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      if (chooser.files.length) this.#open(chooser.files[0]);
      chooser.value = ""; // so that the same file can be chosen again
    });
    const hover = (isOver) => document.body.classList.toggle("dropping", isOver);
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      hover(true);
    });
    addEventListener("dragleave", () => hover(false));
    addEventListener("drop", (event) => {
      hover(false);
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      this.#open(event.dataTransfer.files[0]);
    });
  }

  #open(file) {
    this.#channel.ask({ path: "upload", body: file, waiting: "opening" }, ({ problem, problems }) => {
      this.#sheet = problems;
      byId("source").hidden = false;
      byId("file-name").textContent = file.name;
      byId("sheet").hidden = problems.length < 2;
      fill(byId("sheet"), problems.map((text, index) => new Option(`${index + 1}. ${opening(text)}`, index)));
      this.#take({ problem: problems[0] ?? problem });
    });
  }
}
