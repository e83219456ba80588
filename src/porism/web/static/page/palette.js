// Buttons for the symbols that a keyboard lacks.

import { button, fill, rove } from "./elements.js";

export const DRAWING = [..."∠△⊥∥°⊙"];
export const STATING = [...DRAWING, ..."≅∽²√"];
export const ARGUING = [..."∵∴", ...STATING];

/** `target` gives the field that a symbol goes into, at its caret. */
export function palette(row, symbols, target) {
  const insert = (symbol) => {
    const field = target();
    field.setRangeText(symbol, field.selectionStart, field.selectionEnd, "end");
    field.focus();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  fill(row, symbols.map((symbol) => button("symbol", symbol, () => insert(symbol))));
  // The field keeps the focus, so that a phone's keyboard stays up.
  row.addEventListener("mousedown", (event) => event.preventDefault());
  rove(row);
}
