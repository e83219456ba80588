// Putting each piece of text where it is clear of the ink and of the others. A caption has a `text`, a `kind`,
// and the `spots` where its centre could go, the best first.
// show/labels.py does this for a still picture; here it must run on every frame of a drag.

import { along, apart, bearingOf, cheapest, minus, plus, polar, towards, across } from "./plane.js";

const CLEAR = 4.5; // pixels of white wanted round a piece of text
const BEARINGS = 24;
const LOYALTY = 3; // to the spot that a label last had, so that it does not flicker during a drag

const isSmall = (caption) => caption.kind === "measure" || caption.kind === "number";

/** Half the width and half the height of the text, near enough for any serif face. */
function halfSize(caption) {
  const { text, subscript = "" } = caption;
  if (isSmall(caption)) return [3.7 * text.length, 5];
  const width = [...text].reduce((sum, c) => sum + (/[MW]/.test(c) ? 0.9 : /[IJijlt′]/.test(c) ? 0.4 : 0.7), 0);
  return [9.5 * (width + 0.36 * subscript.length), subscript ? 8.4 : 6.8];
}

/** Dots along the curves, close enough to stand for them. */
export function dotted(curves) {
  return curves.flatMap((curve) =>
    curve.slice(1).flatMap((end, i) => {
      const steps = 1 + Math.min(Math.floor(apart(curve[i], end) / 4), 300);
      return Array.from({ length: steps + 1 }, (_, step) => along(curve[i], end, step / steps));
    }),
  );
}

/** A point's label: anywhere round it, but near for choice, and facing away from the middle of the picture. */
export function nameBeside({ label: [letters, subscript, primes], auxiliary }, owner, middle) {
  const caption = { text: letters + primes, subscript, kind: auxiliary ? "name added" : "name", owner };
  const [half, outward] = [halfSize(caption), bearingOf(minus(owner, middle))];
  caption.spots = [6, 10, 15].flatMap((gap) =>
    Array.from({ length: BEARINGS }, (_, i) => {
      const way = polar(1, outward + ((-1) ** i * Math.ceil(i / 2) * 2 * Math.PI) / BEARINGS);
      return plus(owner, way, gap + Math.min(half[0] / Math.abs(way[0]), half[1] / Math.abs(way[1])));
    }),
  );
  return caption;
}

/** The names of the lines and circles. */
export function namesOfCurves(sheet) {
  const ofLines = sheet.lines.map(({ name, ends: [a, b] }) => {
    const ends = a[0] > b[0] ? [[a, b], [b, a]] : [[b, a], [a, b]];
    const spot = ([end, other], side) => plus(plus(end, towards(end, other), 4), across(towards(end, other)), side);
    return { text: name, spots: [13, -13].flatMap((side) => ends.map((end) => spot(end, side))) };
  });
  const ofCircles = sheet.circles.map(({ name, centre, radius }) => ({
    text: name,
    spots: Array.from({ length: 16 }, (_, i) => plus(centre, polar(radius + 15, (-(i + 2) * Math.PI) / 8))),
  }));
  return [...ofLines, ...ofCircles].filter(({ text }) => text).map((caption) => ({ ...caption, kind: "name" }));
}

/** How far z is outside a box; negative within it. */
function gap(z, centre, half) {
  const [x, y] = [Math.abs(z[0] - centre[0]) - half[0], Math.abs(z[1] - centre[1]) - half[1]];
  return x > 0 && y > 0 ? Math.sqrt(x * x + y * y) : Math.max(x, y);
}

/** The cost of each spot, whatever the other captions do. */
function ownCosts(caption, ink, dots, last) {
  const { spots, owner } = caption;
  const [half, hub] = [halfSize(caption), owner ?? spots[0]];
  const range = Math.max(...spots.map((spot) => apart(spot, hub))) + half[0] + 15;
  const nearby = ink.filter((z) => Math.abs(z[0] - hub[0]) < range && Math.abs(z[1] - hub[1]) < range);
  const rivals = dots.filter((z) => apart(z, hub) > 1);
  return spots.map((spot, i) => {
    let [clearance, crowd] = [99, 0];
    for (const z of nearby) {
      const free = gap(z, spot, half);
      clearance = Math.min(clearance, free);
      crowd += Math.exp(-Math.max(free, 0) / 5);
    }
    const cost = 4 * Math.max(CLEAR - clearance, 0) + 12 * (clearance < 0.5) + (5 * i) / spots.length - LOYALTY * (i === last);
    if (!owner) return cost;
    // The widest gap between the lines looks best, and no other point may seem to own the label.
    const nearest = Math.min(...rivals.map((z) => apart(z, spot)));
    return cost + 2.5 * Math.sqrt(crowd) + 1.5 * Math.max(apart(spot, owner) + 8 - nearest, 0);
  });
}

/** The index of a spot for each caption. Each takes its best in turn, and then thinks again in view of the rest. */
export function chosenSpots(captions, curves, dots, last) {
  const ink = [...dotted(curves), ...dots];
  const costs = captions.map((caption, i) => ownCosts(caption, ink, dots, last[i]));
  const [halves, chosen] = [captions.map(halfSize), []];
  const crowding = (i, spot) =>
    chosen.reduce((sum, place, j) => {
      const free = i === j ? CLEAR : gap(spot, captions[j].spots[place], plus(halves[i], halves[j]));
      return sum + 8 * Math.max(CLEAR - free, 0) + 20 * (free < 0);
    }, 0);
  for (let round = 0; round < 2; round++) {
    captions.forEach(({ spots }, i) => {
      chosen[i] = cheapest([...spots.keys()], (place) => costs[i][place] + crowding(i, spots[place]));
    });
  }
  return chosen;
}
