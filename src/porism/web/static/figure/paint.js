// The elements of the figure. Whatever came from a problem is set as text, never as markup.

import { apart, arc, circleOf, corner } from "./plane.js";

export function shape(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function block(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

const listed = (places) => places.map((z) => z.map((value) => value.toFixed(2))).join(" ");

export const polyline = (places, kind = "") => shape("polyline", { points: listed(places), class: kind });
export const polygon = (places, kind = "") => shape("polygon", { points: listed(places), class: kind });
export const disc = ({ centre, radius }, kind = "") => shape("circle", { cx: centre[0], cy: centre[1], r: radius, class: kind });

export function label({ text, subscript, kind }, [x, y]) {
  const made = shape("text", { x: x.toFixed(1), y: y.toFixed(1), dy: "0.33em", class: kind });
  made.textContent = text;
  if (subscript) made.append(Object.assign(shape("tspan", { dy: 4 }), { textContent: subscript }));
  return made;
}

/** The elements that light up one part of a step. */
export function lit({ shape: form, tone }, places) {
  const kind = `lit lit-${form} tone-${tone}`;
  if (form === "segment") return [polyline(places, kind)];
  if (form === "polygon") return [polygon(places, kind)];
  if (form === "dot") return [disc({ centre: places[0], radius: 6 }, kind)];
  if (form !== "angle") return [circleOf(places)].filter(Boolean).map((circle) => disc(circle, kind));
  const [a, vertex, b] = places;
  const opening = corner(a, vertex, b);
  const radius = Math.min(Math.max(30, 20 / Math.max(opening.sweep, 0.35)), 0.6 * Math.min(apart(a, vertex), apart(b, vertex)));
  return [polygon([vertex, ...arc(opening, radius)], kind), polyline(places, `lit lit-arms tone-${tone}`)];
}
