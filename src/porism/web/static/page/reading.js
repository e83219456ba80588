// What Porism took the problem to say, and whether the claim is worth trying to prove.

import { button, byId, element, fill, notice } from "./elements.js";
import { detail, partTitle, say } from "./words.js";

function row(kind, title, lines) {
  const list = element("ul", lines.map((line) => element("li", line)));
  return lines.length ? [element(`dt.${kind}`, title), element(`dd.${kind}`, list)] : [];
}

/** Each part's givens come under its label, such as "(2)". One that all the parts share is said once. */
function gathered(givens) {
  const split = givens.map((line) => /^(\(\w+\)\S*|[①-⑳]) (.*)$/s.exec(line));
  if (!split.every(Boolean)) return givens;
  const labels = [...new Set(split.map(([, label]) => label))];
  const isShared = (text) => labels.length > 1 && labels.every((label) => givens.includes(`${label} ${text}`));
  const shared = new Set(split.map(([, , text]) => text).filter(isShared));
  return [...shared, ...split.filter(([, , text]) => !shared.has(text)).map(([line]) => line)];
}

/** `reading` is the service's answer, or null to clear it. */
export function showReading(reading) {
  const { givens = [], goals = [] } = reading?.understood ?? {};
  const notes = reading?.notes ?? [];
  const rows = [row("givens", say("given"), gathered(givens)), row("goals", say("goal"), goals)];
  fill(byId("reading"), ...rows, row("notes", say("notes"), notes));
  byId("reading").hidden = !byId("reading").children.length;
  byId("misreading").hidden = !reading || reading.readable;
  byId("misreading").textContent = byId("misreading").hidden ? "" : reading.message;
  byId("welcome").querySelector("p").textContent = say(reading?.readable ? "noFigure" : "welcome");
  fill(byId("verdict"));
}

export const toneOf = ({ holds, verdict }) =>
  holds ? "good" : ["false", "inconsistent", "unreadable"].includes(verdict) ? "bad" : "unsure";

export const counterView = ({ counter_scene: scene, verdict }) => ({
  scene,
  warning: say(verdict === "undetermined" ? "anotherFigure" : "counterexample"),
});

/** Tells at once of each claim that fails. Of one that holds it gives nothing away. */
export function showVerdict(result, stage) {
  const news = say(result.verdict === "conditional" ? "provableIf" : "provable");
  if (result.holds) return fill(byId("verdict"), element("p.provable", news));
  const titled = result.parts.map((part, index) => [part, partTitle(part, index) + say("colon")]);
  const failing = titled.some(([part]) => !part.holds) ? titled.filter(([part]) => !part.holds) : [[result, ""]];
  const notices = failing.map(([part, title]) => {
    const show = () => stage.show(counterView(part));
    const canLeaveView = part !== result || part.steps.length > 0;
    const offer = canLeaveView && part.counter_scene && button("counter", say("showCounterexample"), show);
    return notice(toneOf(part), title + part.headline, detail(part), offer);
  });
  fill(byId("verdict"), notices);
  const [refuted] = failing.find(([part]) => part.counter_scene) ?? [];
  if (refuted === result) stage.setHome(counterView(refuted));
  else if (refuted) stage.show(counterView(refuted));
}
