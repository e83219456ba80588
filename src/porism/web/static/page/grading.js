// The student's own proof, marked line by line.

import { bringIntoView, button, byId, element, fill, notice, onSubmit } from "./elements.js";
import { ARGUING, palette } from "./palette.js";
import { Channel } from "./service.js";
import { say } from "./words.js";

const VERDICT_TONES = { correct: "good", wrong: "bad" };
// A line that was not read, or not checked, is neither right nor wrong.
const LINE_TONES = { accepted: "good", unjustified: "unsure", unreadable: "plain", unchecked: "plain" };

export const writtenLines = () => byId("lines").value.split("\n").filter((line) => line.trim());

export class Grading {
  #channel = new Channel(byId("grade-status"));
  #isMarked = false;
  #drafts = new Map();
  #lesson;

  constructor(lesson) {
    this.#lesson = lesson;
    const field = byId("lines");
    onSubmit(byId("attempt"), () => this.#grade());
    palette(byId("lines-symbols"), ARGUING, () => field);
    field.addEventListener("input", () => {
      field.rows = Math.min(Math.max(5, field.value.split("\n").length + 1), 16);
      if (byId("marks").classList.contains("outdated")) return this.#channel.isWaiting && this.#channel.cancel();
      this.#channel.tell(this.#isMarked && say("linesEdited"));
      byId("marks").classList.add("outdated");
      fill(byId("grade-verdict"));
    });
  }

  /** Puts away the lines of one problem, and brings out any that were written for another. */
  turn(from, to) {
    this.#drafts.set(JSON.stringify(from), byId("lines").value);
    byId("lines").value = this.#drafts.get(JSON.stringify(to)) ?? "";
  }

  /** The lines stay, since a problem is often put right after they are written. */
  clear() {
    this.#channel.cancel();
    this.#isMarked = false;
    fill(byId("grade-verdict"));
    fill(byId("marks"));
  }

  repeat() {
    const wasMarked = this.#isMarked;
    this.clear();
    if (wasMarked) this.#grade();
  }

  open() {
    this.#lesson.stage.show();
  }

  #grade() {
    const lines = writtenLines();
    if (!lines.length) return this.#channel.tell(say("noLines"));
    this.#channel.ask({ path: "grade", body: { ...this.#lesson.asked, lines }, waiting: "checking" }, (answer) => {
      const { verdict, first_bad: firstBad } = answer;
      const message = answer.lines[firstBad - 1]?.message ? say("lookAt", firstBad) : answer.message;
      this.#isMarked = true;
      fill(byId("grade-verdict"), notice(VERDICT_TONES[verdict] ?? "unsure", say(`grade-${verdict}`), message));
      fill(byId("marks"), answer.lines.map((line) => this.#mark(line)));
      byId("marks").classList.remove("outdated");
      if (byId("grading").hidden) return;
      const refuted = answer.lines.find((line) => line.counterexample && line.status !== "accepted");
      if (refuted) this.#refute(refuted);
      else this.open();
      if (document.activeElement === byId("lines")) return bringIntoView(byId("grade-verdict"));
      bringIntoView(byId("marks"), byId("grade-verdict"), byId("marks").children[firstBad - 1]);
    });
  }

  #mark(line) {
    const tone = LINE_TONES[line.status] ?? "bad";
    const mark = element(
      `li.${tone}`,
      element("span.number", `${line.number}.`),
      element("span.written", line.text),
      element("span.badge", say(`line-${line.status}`)),
      line.message && line.status !== "accepted" && element("p", line.message),
      line.counterexample && button("counter", say("showCounterexample"), () => this.#refute(line)),
    );
    mark.dataset.status = line.status;
    return mark;
  }

  #refute({ number, counterexample }) {
    const lines = [...byId("marks").querySelectorAll(".written")].slice(0, number).map((line) => line.textContent);
    this.#lesson.stage.refute(lines, counterexample, say("lineFails", number));
  }
}
