// The goal's sides, measured in the figure as it now stands.

import { block } from "./paint.js";
import { phrases } from "./phrases.js";
import { valueOf, wayOf } from "./terms.js";

/** The values in few decimals, but in enough that those which differ, or miss a round number, are seen to. */
function written(values, unit, fails) {
  const largest = Math.max(...values.map(Math.abs));
  let decimals = unit === "°" || largest >= 100 ? 1 : largest >= 1 ? 2 : 3;
  const hides = () => {
    const shown = values.map((value) => Number(value.toFixed(decimals)));
    return values.length > 1 ? new Set(shown).size === 1 : Number.isInteger(shown[0]) && Math.abs(shown[0] - values[0]) > 1e-7;
  };
  while (fails && decimals < 6 && hides()) decimals++;
  return values.map((value) => (Math.abs(value) < 1e-9 ? 0 : value).toFixed(decimals).replace("-", "−"));
}

/** One row for a goal. Only a proof says that it always holds, so the row speaks of this figure alone. */
export function gaugeRow({ text, gauges, condition }, at, size, lang) {
  const row = block("div", "gauge-row");
  const holds = Boolean(condition && wayOf(condition, at, size));
  const values = gauges.map((gauge) => valueOf(gauge.term, at));
  const numerals = written(values, gauges[0]?.unit, Boolean(condition) && !holds);
  gauges.forEach(({ label, unit }, i) => {
    const gauge = block("span", "gauge", `${label[lang]} = `);
    gauge.append(block("b", "gauge-value", Number.isFinite(values[i]) ? numerals[i] + unit : "?"));
    row.append(gauge, " ");
  });
  if (condition) {
    const state = holds ? "holds" : "fails";
    row.append(block("span", `gauge-state ${state}`, `${text[lang]}${lang === "zh" ? "：" : ": "}${phrases(lang)[state]}`));
  }
  return row;
}
