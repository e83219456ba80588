// Which part of the plane the drawing shows, and how large.

import { bounds, minus, plus, scaled } from "./plane.js";

const BORDER = 44; // room for labels and braces
const DESIGN = [480, 370]; // on a larger screen, the lettering grows with the drawing

export class View {
  /** Fits the outline into a box of so many CSS pixels, which has no size while it is hidden. */
  constructor(outline, box) {
    const pixels = box.width && box.height ? [box.width, box.height] : DESIGN;
    this.zoom = Math.max(0.88, Math.min(pixels[0] / DESIGN[0], pixels[1] / DESIGN[1]));
    this.frame = scaled(pixels, 1 / this.zoom);
    const { middle, extent } = bounds(outline);
    const fit = Math.min(...extent.map((span, axis) => Math.max(this.frame[axis] - 2 * BORDER, BORDER) / span));
    this.middle = middle;
    this.scale = Number.isFinite(fit) ? fit : 1;
  }

  toSheet(z) {
    const [x, y] = scaled(minus(z, this.middle), this.scale);
    return [this.frame[0] / 2 + x, this.frame[1] / 2 - y];
  }

  toPlane([x, y]) {
    return plus(this.middle, [x - this.frame[0] / 2, this.frame[1] / 2 - y], 1 / this.scale);
  }

  /** The nearest place on the sheet that leaves room for a label. */
  within(z) {
    return z.map((value, axis) => Math.min(Math.max(value, 20), this.frame[axis] - 20));
  }

  holds(outline) {
    return outline.every((z) => this.toSheet(z).every((value, axis) => value > 19 && value < this.frame[axis] - 19));
  }
}
