// A student's own auxiliary lines. From the points picked, a tool gives one of:
//   {sentence, segments, marks, point, conditions}   a construction; its new point, if any, is the next in the list
//   {choices}                                        constructions that differ in where the line ends
//   {refusal}                                        why there is nothing to draw

import { across, along, apart, cheapest, meeting, minus, seenAlong } from "./plane.js";

export const PICKS = { join: 2, midpoint: 2, double: 2, parallel: 3, perpendicular: 3 };

const LETTERS = { midpoint: "MNPQ", double: "GHKM", parallel: "GHKM", perpendicular: "HKGM" };
const SAME = 1e-6; // as a share of the figure's size

const inLine = (a, b, c) => ["=", ["turn", a, b, c], 0];
const halfway = (m, a, b) => ["x", "y"].map((axis) => ["=", ["*", 2, [axis, m]], ["+", [axis, a], [axis, b]]]);
const parallel = (p, x, a, b) => ["=", ["turn", a, b, p], ["turn", a, b, x]];
const perpendicular = (p, x, a, b) => ["=", ["dot", b, a, p], ["dot", b, a, x]];

function freshName(tool, names) {
  const letters = [...LETTERS[tool], ..."NPQRSTUVWXYZEFDLJ"];
  for (let suffix = 0; ; suffix++) {
    const name = letters.map((letter) => letter + (suffix || "")).find((each) => !names.has(each));
    if (name) return name;
  }
}

export class Toolbox {
  /** `usable` are the points that a sentence may name, and `segments` those drawn between them. */
  constructor({ points, at, size, usable, segments, names, words }) {
    Object.assign(this, { points, at, size, usable, segments, names, words });
    this.next = points.length;
  }

  #said(...points) {
    return points.map((p) => this.points[p].said).join("");
  }

  #pointAt(z) {
    return this.usable.find((p) => apart(this.at[p], z) < SAME * this.size);
  }

  #isOn(p, line) {
    return Math.abs(seenAlong(line.map((q) => this.at[q]), this.at[p])[1]) < SAME * this.size;
  }

  /** How far z, which is on the line, lies beyond the segment. */
  #beyond(z, [a, b]) {
    return (apart(z, this.at[a]) + apart(z, this.at[b]) - apart(this.at[a], this.at[b])) / 2;
  }

  #with(tool, at, construction) {
    const taken = this.#pointAt(at);
    if (taken !== undefined) return { refusal: this.words.taken(this.#said(taken)) };
    const name = freshName(tool, this.names);
    const label = [name[0], name.slice(1), ""];
    return { point: { name, said: name, label, at, shown: true, auxiliary: true, own: true }, marks: [], ...construction(name) };
  }

  join(a, b) {
    const holds = (ends) => [a, b].every((p) => this.#isOn(p, ends) && this.#beyond(this.at[p], ends) < SAME * this.size);
    if (this.segments.some(holds)) return { refusal: this.words.drawn(this.#said(a, b)) };
    return { sentence: this.words.join(this.#said(a), this.#said(b)), segments: [[a, b]], marks: [], conditions: [] };
  }

  midpoint(a, b) {
    return this.#with("midpoint", along(this.at[a], this.at[b], 0.5), (name) => ({
      sentence: this.words.midpoint(this.#said(a), this.#said(b), name),
      segments: [[a, b]],
      marks: [{ kind: "len", points: [a, this.next], equals: [this.next, b] }],
      conditions: halfway(this.next, a, b),
    }));
  }

  double(a, b) {
    return this.#with("double", along(this.at[a], this.at[b], 2), (name) => ({
      sentence: this.words.double(this.#said(a), this.#said(b), name),
      segments: [[a, this.next]],
      marks: [{ kind: "len", points: [a, b], equals: [b, this.next] }],
      conditions: halfway(b, a, this.next),
    }));
  }

  parallel(p, a, b) {
    if (this.#isOn(p, [a, b])) return { refusal: this.words.onLine(this.#said(p), this.#said(a, b)) };
    return this.#through("parallel", p, [a, b], minus(this.at[b], this.at[a]));
  }

  perpendicular(p, a, b) {
    const way = across(minus(this.at[b], this.at[a]));
    if (this.#isOn(p, [a, b])) return this.#through("perpendicular", p, [a, b], way);
    const foot = meeting(this.at[p], way, this.at[a], this.at[b]);
    const taken = this.#pointAt(foot);
    if (taken !== undefined) return this.join(p, taken);
    return this.#with("perpendicular", foot, (name) => ({
      sentence: this.words.foot(this.#said(p), this.#said(a, b), name),
      segments: [[p, this.next], [a, b], [a, this.next]],
      marks: [{ kind: "perpendicular", points: [p, this.next, a, b] }],
      conditions: [inLine(a, b, this.next), perpendicular(p, this.next, a, b)],
    }));
  }

  /** The line from p ends where it meets a line of the figure, so that the new point is fixed. */
  #through(tool, p, line, way) {
    const x = this.next;
    const longestFirst = [...this.segments].sort((s, t) => apart(this.at[t[0]], this.at[t[1]]) - apart(this.at[s[0]], this.at[s[1]]));
    const choices = [];
    for (const met of longestFirst) {
      const z = meeting(this.at[p], way, this.at[met[0]], this.at[met[1]]);
      const isNew = z && [this.at[p], ...choices.map((choice) => choice.at)].every((other) => apart(other, z) > SAME * this.size);
      if (!isNew || this.#beyond(z, met) > 1.2 * this.size) continue;
      const taken = this.#pointAt(z);
      const nearer = cheapest(met, (q) => apart(this.at[q], z));
      const made = taken !== undefined ? this.join(p, taken) : this.#with(tool, z, (name) => ({
        sentence: this.words.through(this.#said(p), tool === "parallel" ? "∥" : "⊥", this.#said(...line), this.#said(...met), name),
        segments: [[p, x], [nearer, x]],
        marks: tool === "parallel" ? [] : [{ kind: "perpendicular", points: [p, x, ...line] }],
        conditions: [inLine(...met, x), (tool === "parallel" ? parallel : perpendicular)(p, x, ...line)],
      }));
      if (!made.refusal) choices.push({ ...made, at: z, guides: [[this.at[p], z], [this.at[nearer], z]], title: this.words.crossing(this.#said(...met)) });
    }
    if (!choices.length) return { refusal: this.words.meetsNothing };
    return choices.length === 1 ? choices[0] : { choices };
  }
}
