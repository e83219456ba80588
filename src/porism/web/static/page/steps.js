// A proof's lines as a teacher's book sets them: two columns in English, ∵ and ∴ in Chinese.

import { element } from "./elements.js";
import { say } from "./words.js";

function twoColumns({ claim, reason, because, uses }) {
  const premises = because.length ? because : uses.map((line) => `(${line})`);
  const joint = premises.every((premise) => /^\(\d+\)$/.test(premise)) ? ", " : ": ";
  const why = [reason, premises.join(", ")].filter(Boolean).join(joint);
  return element("div.columns", element("span.claim", claim), " ", element("span.reason", why));
}

function becauseTherefore({ claim, reason, because, uses, block }) {
  const premises =
    block && because.length > 1
      ? element("span.brace", because.map((premise) => element("span", `${premise}，`)))
      : because.length > 0 && element("span", `∵ ${because.join("，")}，`);
  const therefore = premises || uses.length ? "∴ " : "";
  const why = reason && element("span.reason", `（${reason}）`);
  const conclusion = element("span", element("span.claim", therefore + claim), why, "。");
  return element("div", block && element("span", `${block}，`), premises, conclusion);
}

export const stepItem = (step, lang) => element("li.step", (lang === "zh" ? becauseTherefore : twoColumns)(step));

/** The exact value, and its decimal unless it is one already. */
function valueText({ exact, number }) {
  if (/^[-−]?[0-9.]+°?$/.test(exact)) return exact;
  const decimal = Number(number.toPrecision(6));
  const sign = Math.abs(decimal - number) <= 1e-12 * Math.abs(number) ? "=" : "≈";
  return `${exact} ${sign} ${decimal}${exact.includes("°") ? "°" : ""}`;
}

/** A line for each thing to find, with every value that it can take. */
export function answers({ values }) {
  return [...new Set(values.map(({ asked }) => asked))].flatMap((asked) => {
    const said = values.filter((value) => value.asked === asked).map(valueText);
    return asked ? `${asked} = ${said.join(say("or"))}` : said;
  });
}
