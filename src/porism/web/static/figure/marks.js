// The marks by which a picture states its givens: ticks, arcs, right-angle squares and measurements.
// They follow the same rules as the still picture's, in show/marks.py. Both copies are needed: the marks move on
// every frame of a drag, too often to ask the server, and an exported figure is drawn with no browser.

import { across, along, apart, arc, cheapest, corner, dot, meeting, minus, plus, polar, scaled, seenAlong, towards, wrapped } from "./plane.js";
import { dotted } from "./labels.js";
import { TOUCH } from "./sheet.js";

const MOST_STROKES = 4;
const MOST_ARCS = 3;
const SQUARE = 11;
const BRACE = 31; // from its segment, which leaves room between them for labels

const close = (a, b) => Math.abs(a - b) < 1e-3;

/** The angle that two corners have in common: 0 if they only share an arm, and negative if they are apart. */
function overlap(one, other) {
  if (apart(one.vertex, other.vertex) > TOUCH) return -Math.PI;
  return (one.sweep + other.sweep) / 2 - Math.abs(wrapped(one.bearing + one.sweep / 2 - other.bearing - other.sweep / 2));
}

const isSameCorner = (one, other) => close(one.sweep, other.sweep) && close(overlap(one, other), one.sweep);
const isSameStroke = (one, other) => one.every((end) => other.some((z) => apart(z, end) < TOUCH));

/** Gathers groups that share a member. */
function classes(groups, isSame) {
  let found = [];
  for (const group of groups) {
    const joined = found.filter((members) => members.some((a) => group.some((b) => isSame(a, b))));
    const all = [...joined.flat(), ...group];
    const place = joined.length ? found.indexOf(joined[0]) : found.length;
    found = found.filter((members) => !joined.includes(members));
    found.splice(place, 0, all.filter((a, i) => all.findIndex((b) => isSame(a, b)) === i));
  }
  return found;
}

class Marker {
  curves = [];
  braces = [];
  numbered = [];
  captions = [];
  #squares = [];
  #arcs = [];

  constructor(sheet) {
    this.sheet = sheet;
  }

  /** A square in the roomiest of the quadrants between one of the first directions and one of the second. */
  #square(vertex, firsts, seconds) {
    const room = (way) => this.sheet.reach(vertex, plus(vertex, way));
    const options = firsts.flatMap((u) => seconds.map((v) => ({ u, v, room: Math.min(room(u), room(v)) })));
    const ends = this.sheet.dots.filter((z) => this.sheet.reach(vertex, z) > 0).map((z) => towards(vertex, z));
    const cost = ({ u, v, room }) =>
      1000 * ends.some((way) => dot(way, u) > 0.01 && dot(way, v) > 0.01) -
      10 * Math.min(room, 3 * SQUARE) +
      apart(plus(vertex, plus(u, v)), this.sheet.middle) / 100;
    const best = cheapest(options.filter((option) => option.room > 0), cost);
    const here = this.#squares.filter((other) => apart(other.vertex, vertex) < TOUCH);
    if (!best || here.some(({ u }) => close(dot(u, best.u) * dot(u, best.v), 0))) return;
    const side = Math.min(SQUARE, best.room / 2) * (1 + 0.4 * here.length);
    this.#squares.push({ vertex, u: best.u });
    this.curves.push([best.u, plus(best.u, best.v), best.v].map((way) => plus(vertex, way, side)));
  }

  perpendicular(a, b, c, d) {
    const [u, v] = [towards(a, b), towards(c, d)];
    if (close(dot(u, v), 0)) this.#square(meeting(a, u, c, d), [u, scaled(u, -1)], [v, scaled(v, -1)]);
  }

  #arms({ vertex, bearing, sweep }) {
    return [bearing, bearing + sweep].map((turn) => this.sheet.reach(vertex, plus(vertex, polar(1, turn))));
  }

  isDrawn(opening) {
    return Math.min(...this.#arms(opening)) > 0;
  }

  /** Draws so many arcs across an angle, clear of those already there. Returns the outermost radius. */
  arcs(opening, count, curves = this.curves) {
    const roomy = Math.min(Math.max(19, Math.min(15 / opening.sweep, 48)), 0.45 * Math.min(...this.#arms(opening)));
    const others = this.#arcs.filter((other) => overlap(opening, other) > -0.01);
    const radius = Math.max(roomy, ...others.map((other) => other.radius + 4.5));
    for (let i = 0; i < count; i++) curves.push(arc(opening, radius + 3.5 * i));
    this.#arcs.push({ ...opening, radius: radius + 3.5 * (count - 1) });
    return this.#arcs.at(-1).radius;
  }

  #inAngle({ vertex, bearing, sweep }, radius, text, kind) {
    const shares = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
    const spots = [11, 15, 19, 25, 32, 42].flatMap((out) => shares.map((share) => plus(vertex, polar(radius + out, bearing + sweep * share))));
    this.captions.push({ text, kind, spots });
  }

  measuredAngle(opening, { size, text }) {
    const { vertex, bearing, sweep } = opening;
    if (size === 90) this.#square(vertex, [polar(1, bearing)], [polar(1, bearing + sweep)]);
    else if (size % 180) this.#inAngle(opening, this.arcs(opening, 1), text, "measure");
  }

  numberedAngle(opening, number) {
    const same = this.#arcs.findLast((other) => isSameCorner(opening, other));
    this.#inAngle(opening, same?.radius ?? this.arcs(opening, 1, this.numbered), String(number), "number");
  }

  #outward([a, b]) {
    return scaled(across(towards(a, b)), seenAlong([a, b], this.sheet.middle)[1] < 0 ? 1 : -1);
  }

  /** The unit normal to the side of a segment on which nothing is drawn near it, if there is one. */
  #outside([a, b]) {
    this.ink ??= dotted([...this.sheet.strokes, ...this.sheet.rims]);
    const [way, span, outward] = [towards(a, b), apart(a, b), this.#outward([a, b])];
    const beside = this.ink.map((z) => minus(z, a)).filter((z) => Math.abs(dot(z, way) / span - 0.5) < 0.46);
    return [outward, scaled(outward, -1)].find((out) => !beside.some((z) => 1 < dot(z, out) && dot(z, out) < BRACE + 6));
  }

  /** A mark on a segment that other points divide would seem to speak of one part, unless a brace spans it. */
  isMarkable(ends) {
    return this.sheet.covers(...ends) && (!this.sheet.splits(...ends) || Boolean(this.#outside(ends)));
  }

  /** Where a segment's mark goes, and the sides of that place on which a number may stand. */
  #markPlace([a, b]) {
    if (this.sheet.splits(a, b)) {
      const out = this.#outside([a, b]);
      this.braces.push([plus(a, out, BRACE - 6), plus(a, out, BRACE), plus(b, out, BRACE), plus(b, out, BRACE - 6)]);
      return { place: plus(along(a, b, 0.5), out, BRACE), sides: [out] };
    }
    const crossings = this.sheet.strokes
      .filter(([p, q]) => seenAlong([a, b], p)[1] * seenAlong([a, b], q)[1] < -TOUCH)
      .map((stroke) => meeting(a, minus(b, a), ...stroke))
      .filter(Boolean);
    const places = [0.5, 0.42, 0.58, 0.34, 0.66].map((share) => along(a, b, share));
    const place = cheapest(places, (z) => -Math.min(14, ...crossings.map((crossing) => apart(z, crossing))));
    return { place, sides: [1, -1].map((sign) => scaled(this.#outward([a, b]), sign)) };
  }

  ticks(ends, count) {
    const [way, { place }] = [towards(...ends), this.#markPlace(ends)];
    for (let i = 0; i < count; i++) {
      this.curves.push([-5, 5].map((out) => plus(plus(place, way, 4 * i - 2 * (count - 1)), across(way), out)));
    }
  }

  measuredLength(ends, text) {
    const { place, sides } = this.#markPlace(ends);
    const slid = [0, 12, -12].map((slide) => plus(place, towards(...ends), slide));
    const spots = slid.flatMap((z) => [11, 15].flatMap((out) => sides.map((side) => plus(z, side, out))));
    this.captions.push({ text, kind: "measure", spots });
  }
}

function markAngles(marker, marks, numbered) {
  const opening = (points) => corner(...marker.sheet.places(points));
  const sizes = marks.filter((mark) => !mark.equals && close((opening(mark.points).sweep * 180) / Math.PI, mark.size));
  const pairs = marks.filter((mark) => mark.equals).map((mark) => [opening(mark.points), opening(mark.equals)]);
  const groups = [...sizes.map((mark) => [opening(mark.points)]), ...pairs.filter(([a, b]) => close(a.sweep, b.sweep))];
  // A single arc is kept for measured and numbered angles, if there are any.
  let count = Number(numbered.length > 0 || sizes.some((mark) => mark.size !== 90));
  for (const members of classes(groups, isSameCorner)) {
    const size = sizes.find((mark) => members.some((member) => isSameCorner(member, opening(mark.points))));
    const drawn = members.filter((member) => marker.isDrawn(member));
    if (size) drawn.forEach((member) => marker.measuredAngle(member, size));
    else if (drawn.length > 1 && ++count <= MOST_ARCS) drawn.forEach((member) => marker.arcs(member, count));
  }
  numbered.forEach((arms, i) => {
    if (arms && marker.sheet.has(arms) && marker.isDrawn(opening(arms))) marker.numberedAngle(opening(arms), i + 1);
  });
}

function markLengths(marker, marks) {
  const { sheet } = marker;
  const isRadius = (ends, { centre, radius }) => ends.some((z) => apart(z, centre) < TOUCH) && close(apart(...ends), radius);
  const pairs = marks
    .filter((mark) => mark.equals)
    .map((mark) => [sheet.places(mark.points), sheet.places(mark.equals)])
    .filter(([a, b]) => close(apart(...a), apart(...b)) && !sheet.circles.some((c) => isRadius(a, c) && isRadius(b, c)));
  let count = 0;
  for (const members of classes(pairs, isSameStroke)) {
    // Two equal segments from one point look equal, and are not worth the clutter of a brace.
    const isAdjacent = members.length === 2 && members[0].some((end) => members[1].includes(end));
    if (isAdjacent && members.some((ends) => sheet.splits(...ends))) continue;
    const drawn = members.filter((ends) => marker.isMarkable(ends));
    if (drawn.length > 1 && ++count <= MOST_STROKES) drawn.forEach((ends) => marker.ticks(ends, count));
  }
  for (const { points, equals, text } of marks) {
    if (!equals && marker.isMarkable(sheet.places(points))) marker.measuredLength(sheet.places(points), text);
  }
}

/** The `curves`, `braces`, `numbered` arcs and `captions` for those marks that the sheet has drawn. */
export function marksOn(sheet, marks, numbered) {
  const marker = new Marker(sheet);
  const ofKind = (kind) => marks.filter((mark) => mark.kind === kind && sheet.has([...mark.points, ...(mark.equals ?? [])]));
  for (const mark of ofKind("perpendicular")) marker.perpendicular(...sheet.places(mark.points));
  markAngles(marker, ofKind("angle"), numbered);
  markLengths(marker, ofKind("len"));
  return marker;
}
