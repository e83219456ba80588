// The student's own auxiliary line, drawn or typed, and whether it leads to a proof.

import { bringIntoView, byId, fill, notice, onSubmit, rove } from "./elements.js";
import { DRAWING, palette } from "./palette.js";
import { ProofView } from "./proof.js";
import { Channel } from "./service.js";
import { say, sentence } from "./words.js";

const TONES = { leads: "good", "no-proof": "unsure" };

export class Auxiliary {
  #channel = new Channel(byId("try-status"));
  #field = byId("construction");
  #drawn = []; // the sentences that the figure's tools wrote
  #lesson;
  #proof;

  constructor(lesson) {
    this.#lesson = lesson;
    this.#proof = new ProofView(byId("own-proof"), lesson.stage);
    onSubmit(byId("trial"), () => this.#try());
    palette(byId("construction-symbols"), DRAWING, () => this.#field);
    rove(byId("tools"));
    byId("tools").addEventListener("click", ({ target }) => {
      if (!target.dataset.tool) return;
      this.#proof.conceal();
      lesson.stage.show();
      this.#hold(target.dataset.tool);
    });
    byId("erase").addEventListener("click", () => {
      this.clear();
      lesson.stage.show();
      lesson.stage.erase();
    });
    this.#field.addEventListener("input", () => this.#forgetOutcome());
    lesson.stage.onDraw = (sentences) => this.#describe(sentences);
    lesson.stage.onErase = () => this.#drawn.length && this.#describe([]);
  }

  clear() {
    this.#field.value = "";
    this.#drawn = [];
    this.#forgetOutcome();
    this.#hold("move");
  }

  repeat() {
    const wasTried = byId("outcome").children.length > 0;
    this.#forgetOutcome();
    if (wasTried) this.#try();
  }

  open() {
    this.#proof.illustrate();
  }

  close() {
    this.#hold("move");
  }

  /** Puts the lines now drawn in place of those drawn before, and keeps what was typed. */
  #describe(sentences) {
    const typed = this.#drawn.reduce((text, words) => text.replace(words, ""), this.#field.value).trim();
    this.#drawn = sentences.map(sentence);
    this.#field.value = [typed, ...this.#drawn].join(" ").trim();
    this.#forgetOutcome();
  }

  #hold(tool) {
    this.#lesson.stage.setTool(tool);
    for (const each of byId("tools").children) each.setAttribute("aria-pressed", String(each.dataset.tool === tool));
  }

  #forgetOutcome() {
    this.#channel.cancel();
    fill(byId("outcome"));
    this.#proof.set(null);
  }

  #try() {
    const construction = this.#field.value.trim();
    this.#forgetOutcome();
    if (!construction) return this.#channel.tell(say("noConstruction"));
    const request = { path: "try", body: { ...this.#lesson.asked, construction }, waiting: "proving" };
    this.#channel.ask(request, ({ outcome, message, result }) => {
      fill(byId("outcome"), notice(TONES[outcome] ?? "plain", "", message));
      bringIntoView(byId("outcome"));
      if (outcome !== "leads" || !result) return;
      this.#hold("move");
      this.#proof.set(result);
      bringIntoView(byId("own-proof"));
      if (!byId("auxiliary").hidden) this.#lesson.stage.show({ scene: result.scene, auxiliary: true });
    });
  }
}
