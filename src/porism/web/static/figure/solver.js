// Moves a figure while its conditions keep holding: a short step along the equations, then damped Gauss-Newton
// back onto them. Every distance here is a share of the figure's size.

import { apart, bounds, minus, norm, plus, polar, scaled } from "./plane.js";
import { wayOf } from "./terms.js";

const EXACT = 1e-11;
const STRIDE = 0.04; // longer steps could land on another solution
const MARGIN = 0.03; // kept between two points, and from the edge of an order fact
const FARTHEST = 2.5;
const MOST_STEPS = 30;
const MOST_SKIRTED = 3;
const RETREAT = 0.03; // from a guard that is skirted, for each unit of the step
// How readily a point gives way, by its degrees of freedom: a foot or a midpoint moves before a vertex does.
const MOBILITY = [300, 30, 1];
const HELD = 1e-4;

const inner = (u, v) => u.reduce((sum, value, i) => sum + value * v[i], 0);

/** Solves a symmetric positive-definite system by Cholesky's method, overwriting its lower triangle. */
function solved(matrix, right) {
  const answer = [...right];
  matrix.forEach((row, i) => {
    for (let j = 0; j <= i; j++) {
      for (let k = 0; k < j; k++) row[j] -= row[k] * matrix[j][k];
      row[j] = i === j ? Math.sqrt(row[j]) : row[j] / matrix[j][j];
    }
    for (let k = 0; k < i; k++) answer[i] -= row[k] * answer[k];
    answer[i] /= row[i];
  });
  for (let i = answer.length - 1; i >= 0; i--) {
    for (let k = i + 1; k < answer.length; k++) answer[i] -= matrix[k][i] * answer[k];
    answer[i] /= matrix[i][i];
  }
  return answer;
}

/** The least move of each point, weighed by its mobility, that cancels the residuals to first order. */
function leastMove(slopes, residuals, mobility, damping) {
  const weighed = slopes.map((row) => row.map((slope, i) => slope * mobility[i >> 1]));
  const matrix = weighed.map((row, i) => slopes.slice(0, i + 1).map((other, j) => inner(row, other) + (i === j) * damping));
  const pulls = solved(matrix, residuals);
  return mobility.map((_, p) => [0, 1].map((axis) => -weighed.reduce((sum, row, i) => sum + pulls[i] * row[2 * p + axis], 0)));
}

export class Linkage {
  /** `points` have `at`, `shown` and `auxiliary`. A condition that fails there is left out. */
  constructor(points, conditions) {
    this.at = points.map((point) => point.at);
    const all = [...points.keys()];
    this.shown = all.filter((p) => points[p].shown);
    const { middle, extent } = bounds(this.shown.map((p) => this.at[p]));
    this.middle = middle;
    this.size = norm(extent) || 1;

    const met = conditions.flatMap((condition) => wayOf(condition, this.at, this.size) ?? []);
    const gaps = this.shown.flatMap((p) => this.shown.filter((q) => q < p).map((q) => [">", ["len", q, p], 0]));
    met.push(...gaps.flatMap((gap) => wayOf(gap, this.at, this.size) ?? []));
    const rows = [...new Map(met.map((row) => [JSON.stringify([row.signs, row.term]), row])).values()];
    const isEquation = (row) => row.signs.every((sign) => sign === 0);
    this.equations = rows.filter(isEquation);
    this.guards = rows.filter((row) => !isEquation(row)).map((row) => this.#guard(row, points));

    // An equation such as AP + PB = AB has no slope where it holds, so it takes its scale from nearby.
    const shaken = this.at.map((z, p) => plus(z, polar(0.05 * this.size, 2.4 * p)));
    this.leastSlopes = this.equations.map((row) => 0.02 * Math.hypot(...row.gradient(shaken, this.size)) || 1e-9);
    const lateness = (p) => (points[p].auxiliary ? 2 : points[p].shown ? 0 : 1);
    this.order = all.sort((p, q) => lateness(p) - lateness(q));
    this.freedom = this.#freedom();
  }

  #guard(row, points) {
    const clearance = row.clearance(this.at, this.size);
    if (row.signs.includes(0)) return { row, sign: row.signs[0] + row.signs[1], floor: -1e-9 };
    const margin = row.points.every((p) => points[p].shown) ? MARGIN : 1e-4;
    return { row, sign: Math.sign(clearance), floor: Math.min(margin, 0.6 * Math.abs(clearance)) };
  }

  #linearised(at) {
    const slopes = this.equations.map((row) => row.gradient(at, this.size));
    const scales = slopes.map((row, i) => Math.max(Math.hypot(...row), this.leastSlopes[i]));
    return {
      slopes: slopes.map((row, i) => row.map((slope) => slope / scales[i])),
      residuals: this.equations.map((row, i) => row.value(at) / (scales[i] * this.size)),
    };
  }

  /** Each point's degrees of freedom once those before it are fixed: two, less the rank that its columns add. */
  #freedom() {
    const { slopes } = this.#linearised(this.at);
    const [basis, freedom] = [[], this.at.map(() => 2)];
    for (const p of [...this.order].reverse()) {
      for (const axis of [0, 1]) {
        let column = slopes.map((row) => row[2 * p + axis]);
        for (const unit of basis) {
          const share = inner(column, unit);
          column = column.map((value, i) => value - share * unit[i]);
        }
        const left = Math.hypot(...column);
        if (left > 1e-5) {
          basis.push(column.map((value) => value / left));
          freedom[p] -= 1;
        }
      }
    }
    return freedom;
  }

  #settled(start, mobility) {
    let at = start;
    for (let round = 0; round < 25; round++) {
      const { slopes, residuals } = this.#linearised(at);
      const error = Math.hypot(...residuals);
      if (error < EXACT) return at;
      if (!(error < STRIDE)) break;
      const move = leastMove(slopes, residuals, mobility, 1e-10 + error * error);
      at = at.map((z, p) => plus(z, move[p], this.size));
    }
    return null;
  }

  #isNear(at) {
    const stays = (p) => apart(at[p], this.at[p]) < 2 * STRIDE * this.size;
    const reach = (z) => Math.max(apart(z, this.middle), FARTHEST * this.size);
    return this.shown.every((p) => stays(p) && reach(at[p]) <= reach(this.at[p]));
  }

  /** The move along the equations that takes p as far as is wanted, and backs away from the `skirted` guards. */
  #heading(p, wanted, mobility, skirted) {
    const { slopes } = this.#linearised(this.at);
    const strainOf = (row) => row[2 * p] * wanted[0] + row[2 * p + 1] * wanted[1];
    const strain = slopes.map(strainOf);
    for (const { row, sign } of skirted) {
      const gradient = row.gradient(this.at, this.size);
      const scale = sign / Math.hypot(...gradient);
      slopes.push(gradient.map((slope) => slope * scale));
      strain.push(strainOf(slopes.at(-1)) - RETREAT * norm(wanted));
    }
    const move = leastMove(slopes, strain, mobility, 1e-10);
    move[p] = plus(move[p], wanted);
    return move;
  }

  /** One step of p towards the target. Returns whether it came nearer. */
  #step(p, target, mobility, skirted = []) {
    const move = this.#heading(p, scaled(minus(target, this.at[p]), 1 / this.size), mobility, skirted);
    const longest = Math.max(...this.shown.map((q) => norm(move[q])));
    let broken = [];
    for (let share = Math.min(1, STRIDE / longest); share * longest > 5e-4; share /= 2) {
      const at = this.#settled(this.at.map((z, q) => plus(z, move[q], share * this.size)), mobility);
      if (!at || apart(at[p], target) >= apart(this.at[p], target) || !this.#isNear(at)) continue;
      broken = this.guards.filter(({ row, sign, floor }) => !(sign * row.clearance(at, this.size) >= floor));
      if (!broken.length) {
        this.at = at;
        return true;
      }
    }
    // What p itself runs into stops it. What a point that follows it runs into, the figure may get round.
    const isFollowers = ({ row }) => row.points.some((q) => q !== p && norm(move[q]) > 0.1 * norm(move[p]));
    const next = broken.find((guard) => !skirted.includes(guard));
    if (!next || !broken.every(isFollowers) || skirted.length >= MOST_SKIRTED || mobility.includes(0)) return false;
    return this.#step(p, target, mobility, [...skirted, next]);
  }

  #move(p, target, fixed) {
    const mobility = this.freedom.map((free, q) => (q === p ? HELD : fixed.includes(q) ? 0 : MOBILITY[free]));
    for (let steps = 0; steps < MOST_STEPS && this.#step(p, target, mobility); steps++);
  }

  /** Whether p has a path of its own, as a point on a segment or on a circle has. */
  slides(p) {
    return this.freedom[p] === 1;
  }

  /** Brings p near the target along its own path. The points before it stay where they are. */
  slide(p, target) {
    this.#move(p, target, this.order.slice(0, this.order.indexOf(p)));
  }

  /** Brings p as near the target as the conditions allow, and moves the others least. */
  pull(p, target) {
    this.#move(p, target, []);
  }
}
