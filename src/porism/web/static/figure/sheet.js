// A figure laid out on the page, in pixels with y down: its points, straight strokes and circles.

import { apart, arc, circleOf, plus, scaled, seenAlong, towards } from "./plane.js";

export const TOUCH = 0.02; // things closer than this are in the same place
const OVERSHOOT = 42; // of a named line, past its last point

/** The stretches of a line that the strokes cover, in order and joined where they meet. */
function spans(line, strokes) {
  const covered = strokes
    .map((stroke) => stroke.map((end) => seenAlong(line, end)))
    .filter((ends) => ends.every((end) => Math.abs(end[1]) < TOUCH))
    .map(([a, b]) => [Math.min(a[0], b[0]), Math.max(a[0], b[0])])
    .sort((a, b) => a[0] - b[0]);
  const joined = [];
  for (const span of covered) {
    const last = joined.at(-1);
    if (last && span[0] <= last[1] + TOUCH) last[1] = Math.max(last[1], span[1]);
    else joined.push(span);
  }
  return joined;
}

function less([start, end], holes) {
  const pieces = [];
  for (const [low, high] of [...holes, [end, end]]) {
    if (Math.min(low, end) - start > TOUCH) pieces.push([start, Math.min(low, end)]);
    start = Math.max(start, high);
  }
  return pieces;
}

/** The fewest strokes that cover the same ground, less what `without` covers. */
function merged(strokes, without = []) {
  const lines = [];
  for (const stroke of strokes) {
    if (apart(...stroke) > TOUCH && !lines.some((line) => spans(line, [stroke]).length)) lines.push(stroke);
  }
  return lines.flatMap((line) =>
    spans(line, strokes)
      .flatMap((span) => less(span, spans(line, without)))
      .map((piece) => piece.map((distance) => plus(line[0], towards(...line), distance))),
  );
}

export class Sheet {
  /** `at` has null for a point that is not there. `shown` are the points that get a dot and a label. */
  constructor(scene, at, shown, auxiliary) {
    this.at = at;
    this.shown = shown;
    this.dots = shown.map((p) => at[p]);
    this.middle = scaled(this.dots.reduce((sum, z) => plus(sum, z), [0, 0]), 1 / shown.length);
    const strokes = (pairs) => pairs.filter((pair) => this.has(pair)).map((pair) => this.places(pair));
    this.lines = scene.lines.filter((line) => this.has(line.points)).map((line) => this.#named(line));
    this.solid = merged([...strokes(scene.segments), ...this.lines.map((line) => line.ends)]);
    this.dashed = merged(strokes(auxiliary), this.solid);
    this.strokes = [...this.solid, ...this.dashed];
    this.circles = [];
    for (const { name, points } of scene.circles) {
      const circle = this.has(points) && circleOf(this.places(points));
      const isSame = (other) => apart(other.centre, circle.centre) + Math.abs(other.radius - circle.radius) < TOUCH;
      if (circle && !this.circles.some(isSame)) this.circles.push({ ...circle, name });
    }
    this.rims = this.circles.map(({ centre, radius }) => arc({ vertex: centre, bearing: 0, sweep: 2 * Math.PI }, radius));
  }

  #named({ name, points }) {
    const line = this.places(points);
    const on = this.dots.map((z) => seenAlong(line, z)).filter((z) => Math.abs(z[1]) < TOUCH);
    const stops = on.length ? on.map((z) => z[0]) : [0, apart(...line)];
    const [first, last] = [Math.min(...stops), Math.max(...stops)];
    const overshoot = Math.max(OVERSHOOT, (170 - last + first) / 2);
    return { name, ends: [first - overshoot, last + overshoot].map((far) => plus(line[0], towards(...line), far)) };
  }

  has(points) {
    return points.every((p) => this.at[p]);
  }

  places(points) {
    return points.map((p) => this.at[p]);
  }

  /** How far ink runs from a place in the direction of another. */
  reach(from, to) {
    if (apart(from, to) <= TOUCH) return 0;
    return spans([from, to], this.strokes).find(([start, end]) => start < TOUCH && TOUCH < end)?.[1] ?? 0;
  }

  /** Whether ink runs all the way from a to b. */
  covers(a, b) {
    return apart(a, b) > TOUCH && this.reach(a, b) > apart(a, b) - TOUCH;
  }

  /** Whether a labelled point lies strictly between a and b. */
  splits(a, b) {
    const seen = this.dots.map((z) => seenAlong([a, b], z));
    return seen.some(([x, y]) => Math.abs(y) < TOUCH && TOUCH < x && x < apart(a, b) - TOUCH);
  }
}
