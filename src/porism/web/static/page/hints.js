// The ladder of hints, climbed one rung at a time.

import { bringIntoView, byId, element, fill, setAvailable } from "./elements.js";
import { Channel } from "./service.js";
import { say } from "./words.js";

export class Hints {
  #channel = new Channel(byId("hint-status"));
  #rungs = null; // until they are asked for
  #climbed = 0;
  #followed = ""; // the student's lines that the rungs go on from
  #lesson;

  constructor(lesson) {
    this.#lesson = lesson;
    byId("next-hint").addEventListener("click", () => {
      if (!this.#channel.isWaiting) this.#climb(this.#climbed + 1);
    });
  }

  clear() {
    this.#channel.cancel();
    this.#rungs = null;
    this.#climbed = 0;
    this.#render();
  }

  /** Asks again for what was shown, as the language has changed. */
  repeat() {
    const climbed = this.#climbed;
    this.clear();
    if (climbed) this.#climb(climbed);
  }

  open() {
    if (this.#followed !== this.#lesson.lines().join("\n")) this.clear();
    this.#render();
    this.#illustrate();
  }

  #climb(height) {
    if (this.#rungs) {
      this.#climbed = Math.min(height, this.#rungs.length);
      this.#render();
      this.#illustrate();
      if (document.activeElement === byId("next-hint")) bringIntoView(byId("next-hint"), byId("ladder").lastChild);
      return;
    }
    const lines = this.#lesson.lines();
    this.#followed = lines.join("\n");
    this.#channel.ask({ path: "hint", body: { ...this.#lesson.asked, lines }, waiting: "thinking" }, (answer) => {
      if (!answer.hints.length || lines.length) this.#channel.tell(answer.message);
      if (!answer.hints.length) return;
      this.#rungs = answer.hints;
      this.#climb(height);
    });
  }

  #shown() {
    return this.#rungs?.slice(0, this.#climbed) ?? [];
  }

  #render() {
    const ladder = byId("ladder");
    if (!this.#climbed) fill(ladder);
    // Only new rungs are added, so that a screen reader does not say the old ones again.
    for (const { kind, text } of this.#shown().slice(ladder.children.length)) {
      ladder.append(element("li", element("div", element("strong", say(`hint-${kind}`)), element("p", text))));
    }
    const count = this.#rungs?.length;
    const isAtTop = this.#climbed === count;
    byId("hints-lead").textContent = say(this.#lesson.lines().length ? "hintsFollow" : "hintsLead");
    byId("next-hint").textContent = say(isAtTop ? "lastHint" : count ? "nextHint" : "firstHint", this.#climbed + 1, count);
    setAvailable(byId("next-hint"), !isAtTop);
  }

  /** The proof's auxiliary lines are drawn only once the hints have spelled out every one of them. */
  #illustrate() {
    if (byId("hints").hidden) return;
    const { result, stage } = this.#lesson;
    const said = this.#shown().map(({ text }) => text.toLowerCase()).join(" ");
    const isTold = result?.auxiliary.length && result.auxiliary.every((line) => said.includes(line.toLowerCase()));
    stage.show({ marked: this.#shown().at(-1)?.points, ...(isTold && { scene: result.scene, auxiliary: true }) });
  }
}
