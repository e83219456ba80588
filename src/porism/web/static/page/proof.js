// A proof that stays hidden until it is asked for, and is then stepped through beside the figure.

import { bringIntoView, button, element, fill, notice, setAvailable } from "./elements.js";
import { counterView, toneOf } from "./reading.js";
import { answers, stepItem } from "./steps.js";
import { detail, partTitle, say, sentence } from "./words.js";

const MOVES = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const hasWorking = (result) => result.steps.length + result.values.length > 0 || result.parts.some(hasWorking);

export class ProofView {
  #root;
  #stage;
  #result = null;
  #pace = null; // null while it is hidden, then "stepwise" or "whole"
  #partIndex = 0;
  #current = -1; // no step
  #reached = -1;

  constructor(root, stage) {
    this.#root = root;
    this.#stage = stage;
    // Left and right work from anywhere that has no use of its own for them, as in a slide show.
    document.addEventListener("keydown", (event) => {
      const move = MOVES[event.key];
      if (!move || event.defaultPrevented || event.altKey || event.metaKey || !this.#isOnShow()) return;
      if (event.target.closest("textarea, input, select, #figure")) return;
      if (/Up|Down/.test(event.key) && !root.contains(event.target)) return;
      event.preventDefault();
      this.#go(this.#current + move);
    });
  }

  /** With `keepPlace`, the result is the last one in another language. */
  set(result, { keepPlace = false } = {}) {
    this.#result = result;
    if (!keepPlace) [this.#pace, this.#partIndex, this.#current, this.#reached] = [null, 0, -1, -1];
    this.#render();
  }

  conceal() {
    this.set(this.#result);
  }

  illustrate() {
    if (!this.#isOnShow()) return this.#stage.show();
    const part = this.#part;
    if (!part.steps.length && part.counter_scene) return this.#stage.show(counterView(part));
    const solved = this.#pace === "whole" || this.#reached >= part.steps.length - 1;
    this.#stage.show({ scene: part.scene, auxiliary: true, step: this.#current < 0 ? null : this.#current, solved });
  }

  get #part() {
    return this.#result.parts[this.#partIndex] ?? this.#result;
  }

  #isOnShow() {
    return Boolean(this.#result && this.#pace) && !this.#root.closest("[hidden]");
  }

  #reveal(pace, partIndex = this.#partIndex) {
    [this.#pace, this.#partIndex] = [pace, partIndex];
    this.#current = this.#reached = pace === "stepwise" ? 0 : -1;
    this.#render();
    this.illustrate();
    this.#root.querySelector(".steps, .parts [aria-pressed=true]")?.focus({ preventScroll: true });
    bringIntoView(this.#root, this.#root.querySelector(".current") ?? this.#root.firstChild);
  }

  #render() {
    const result = this.#result;
    if (!result) return fill(this.#root);
    if (!hasWorking(result) && !result.parts.length) return fill(this.#root, this.#headline(result));
    if (!this.#pace) {
      const ways = ["stepwise", "whole"].map((pace, index) =>
        button(index ? pace : `${pace}.primary`, say(pace), () => this.#reveal(pace)),
      );
      return fill(this.#root, element("p.lead", say("concealed")), element("div.actions", ways));
    }
    const part = this.#part;
    const list = (kind, title, lines) =>
      lines.length > 0 && element(`div.${kind}`, element("strong", title), element("ul", lines.map((line) => element("li", line))));
    const angles = part.angles.map(({ number, names }) => [`∠${number}`, ...names].join(" = "));
    fill(
      this.#root,
      result.choice && part !== result && notice("good", result.headline),
      result.parts.length > 0 && this.#partSwitch(),
      part !== result && element("p.part-goal", part.understood.goals.join(say("comma"))),
      this.#headline(part),
      list("assumptions", say("assumptions"), part.assumptions),
      part.method.length > 0 && element("p.method", say("method"), say("colon"), part.method.join(say("comma"))),
      part.auxiliary.length > 0 && element("p.construction", part.auxiliary.map(sentence).join(say("space"))),
      angles.length > 0 && element("p", sentence(angles.join(say("comma")))),
      part.steps.length > 0 && this.#steps(part),
      list("answer", say("answer"), answers(part)),
      part.steps.length > 0 && this.#stepper(),
    );
    this.#update();
  }

  #headline(result) {
    return notice(`${toneOf(result)}.headline`, result.headline, detail(result));
  }

  #partSwitch() {
    const choices = this.#result.parts.map((part, index) => {
      const choice = button("part", partTitle(part, index), () => this.#reveal(this.#pace, index));
      choice.setAttribute("aria-pressed", String(index === this.#partIndex));
      return choice;
    });
    const row = element("div.parts", choices);
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", say("parts"));
    return row;
  }

  #steps(part) {
    const items = part.steps.map((step) => stepItem(step, part.lang));
    items.forEach((item, index) => item.addEventListener("click", () => this.#go(index)));
    const list = element("ol.steps", items);
    list.tabIndex = 0;
    list.setAttribute("aria-label", say("steps"));
    return list;
  }

  #stepper() {
    const position = element("span.position");
    position.setAttribute("role", "status");
    return element(
      "div.stepper",
      button("previous", say("previous"), () => this.#go(this.#current - 1)),
      button("next.primary", say("next"), () => this.#go(this.#current + 1)),
      position,
      button("whole.quiet", say("rest"), () => this.#reveal("whole")),
    );
  }

  #go(index) {
    if (index < 0 || index >= this.#part.steps.length) return;
    this.#current = index;
    this.#reached = Math.max(this.#reached, index);
    this.#update();
    this.illustrate();
    bringIntoView(this.#root.querySelector(".answer:not([hidden])"), this.#root.querySelector(".current"));
  }

  #update() {
    const { steps } = this.#part;
    if (!steps.length) return;
    const find = (selector) => this.#root.querySelector(selector);
    const current = (this.#current = Math.min(this.#current, steps.length - 1));
    const last = this.#pace === "whole" ? steps.length - 1 : this.#reached;
    const items = [...find(".steps").children];
    items.forEach((item, index) => {
      item.hidden = index > last;
      item.classList.toggle("current", index === current);
      item.classList.toggle("used", Boolean(steps[current]?.uses.includes(index + 1)));
      item.setAttribute("aria-current", index === current ? "step" : "false");
    });
    const isComplete = last >= steps.length - 1;
    find(".whole").hidden = isComplete;
    find(".answer")?.toggleAttribute("hidden", !isComplete);
    setAvailable(find(".previous"), current > 0);
    setAvailable(find(".next"), current < steps.length - 1);
    const spoken = current >= 0 && element("span.spoken", say("colon"), items[current].textContent);
    fill(find(".position"), spoken && say("position", current + 1, steps.length), spoken);
  }
}
