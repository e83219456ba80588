// Places and directions in the plane, each an [x, y].

export const plus = (a, b, times = 1) => [a[0] + times * b[0], a[1] + times * b[1]];
export const minus = (a, b) => plus(a, b, -1);
export const scaled = (a, times) => [a[0] * times, a[1] * times];
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
export const cross = (a, b) => a[0] * b[1] - a[1] * b[0];
export const norm = (a) => Math.sqrt(dot(a, a));
export const apart = (a, b) => norm(minus(a, b));
export const towards = (a, b) => scaled(minus(b, a), 1 / apart(a, b));
export const across = (a) => [-a[1], a[0]];
export const along = (a, b, share) => plus(a, minus(b, a), share);
export const polar = (radius, bearing) => [radius * Math.cos(bearing), radius * Math.sin(bearing)];
export const bearingOf = (a) => Math.atan2(a[1], a[0]);
export const wrapped = (turn) => bearingOf(polar(1, turn));

/** Where z is from the start of a stroke: along it, and across it. */
export function seenAlong([a, b], z) {
  const way = towards(a, b);
  return [dot(way, minus(z, a)), cross(way, minus(z, a))];
}

/** Where the line from p in a direction meets line ab, or null if they are parallel. */
export function meeting(p, way, a, b) {
  const run = minus(b, a);
  const turn = cross(way, run);
  return Math.abs(turn) < 1e-6 * norm(way) * norm(run) ? null : plus(p, way, cross(minus(a, p), run) / turn);
}

/** The circle with a centre and a point, or through three points; null if they are in line. */
export function circleOf([a, b, c]) {
  if (!c) return { centre: a, radius: apart(a, b) };
  const centre = meeting(along(a, b, 0.5), across(minus(b, a)), along(a, c, 0.5), plus(along(a, c, 0.5), across(minus(c, a))));
  return centre && { centre, radius: apart(centre, a) };
}

/** An angle as its vertex, the bearing of one arm, and the sweep to the other. */
export function corner(a, vertex, b) {
  const [first, second] = [minus(a, vertex), minus(b, vertex)];
  const sweep = Math.atan2(cross(first, second), dot(first, second));
  return { vertex, bearing: bearingOf(sweep > 0 ? first : second), sweep: Math.abs(sweep) };
}

export function arc({ vertex, bearing, sweep }, radius) {
  const steps = Math.max(4, Math.round(sweep * 12));
  return Array.from({ length: steps + 1 }, (_, i) => plus(vertex, polar(radius, bearing + (sweep * i) / steps)));
}

export function bounds(places) {
  const [xs, ys] = [0, 1].map((axis) => places.map((z) => z[axis]));
  const [low, high] = [Math.min, Math.max].map((end) => [end(...xs), end(...ys)]);
  return { middle: along(low, high, 0.5), extent: minus(high, low) };
}

/** The item of least cost, the first if several tie. */
export function cheapest(items, cost) {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}
