// The terms and conditions of a scene (see show/scene.py), measured on `at`, a list of places.

import { apart, cross, dot, minus, seenAlong } from "./plane.js";

const DEGREES = 180 / Math.PI;
const between = (u, v) => Math.atan2(Math.abs(cross(u, v)), dot(u, v));
const opening = (a, vertex, b) => between(minus(a, vertex), minus(b, vertex));

const MEASURES = {
  x: (a) => a[0],
  y: (a) => a[1],
  len: apart,
  angle: (...arms) => opening(...arms) * DEGREES,
  sin: (...arms) => Math.sin(opening(...arms)),
  cos: (...arms) => Math.cos(opening(...arms)),
  tan: (...arms) => Math.tan(opening(...arms)),
  turn: (a, b, c) => cross(minus(b, a), minus(c, a)),
  dot: (a, b, c) => dot(minus(a, b), minus(c, b)),
  area: (...ring) => Math.abs(ring.reduce((sum, z, i) => sum + cross(minus(z, ring[0]), minus(ring.at(i - 1), ring[0])), 0)) / 2,
  lines: (a, b, c, d) => 90 - Math.abs(90 - between(minus(b, a), minus(d, c)) * DEGREES),
  distance: (p, a, b) => Math.abs(seenAlong([a, b], p)[1]),
};

const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => a ** b,
  neg: (a) => -a,
  sqrt: Math.sqrt,
};

const SIGNS = { "=": [0], "!=": [-1, 1], "<": [-1], "<=": [-1, 0], ">": [1], ">=": [0, 1] };

export function valueOf(term, at) {
  if (typeof term === "number") return term;
  const [head, ...rest] = term;
  if (head in MEASURES) return MEASURES[head](...rest.map((p) => at[p]));
  return OPERATORS[head](...rest.map((operand) => valueOf(operand, at)));
}

function pointsOf(term) {
  if (typeof term === "number") return [];
  return term[0] in MEASURES ? term.slice(1) : term.slice(1).flatMap(pointsOf);
}

/** A comparison as one function of the coordinates: its left side less its right. */
export class Row {
  constructor([comparator, left, right]) {
    this.signs = SIGNS[comparator];
    this.term = ["-", left, right];
    this.points = [...new Set(pointsOf(this.term))];
  }

  value(at) {
    return valueOf(this.term, at);
  }

  /** The derivative by every x and y in turn, in a figure of the given size. */
  gradient(at, size) {
    const [slopes, nudged, step] = [new Float64Array(2 * at.length), [...at], 1e-6 * size];
    for (const p of this.points) {
      for (const axis of [0, 1]) {
        const [ahead, behind] = [step, -step].map((by) => {
          nudged[p] = at[p].map((value, i) => (i === axis ? value + by : value));
          return this.value(nudged);
        });
        slopes[2 * p + axis] = (ahead - behind) / (2 * step);
      }
      nudged[p] = at[p];
    }
    return slopes;
  }

  /** About how far the points must move to make the two sides equal, as a signed share of the figure's size. */
  clearance(at, size) {
    const value = this.value(at);
    return Math.abs(value) < 1e-14 ? 0 : value / (size * Math.hypot(...this.gradient(at, size)));
  }

  sign(at, size) {
    const clearance = this.clearance(at, size);
    return Math.abs(clearance) < 1e-7 ? 0 : Math.sign(clearance);
  }
}

/** The rows by which the figure meets a condition, or null if it does not. */
export function wayOf(condition, at, size) {
  const [head, ...members] = condition;
  if (head in SIGNS) {
    const row = new Row(condition);
    return row.signs.includes(row.sign(at, size)) ? [row] : null;
  }
  const ways = members.map((member) => wayOf(member, at, size));
  if (head === "any") return ways.find(Boolean) ?? null;
  return ways.every(Boolean) ? ways.flat() : null;
}
