// Taking a problem away: downloads, printing, and a link that holds it.

import { byId, element } from "./elements.js";
import { Channel } from "./service.js";
import { say } from "./words.js";

const EXTENSIONS = { html: "html", latex: "tex", svg: "svg", ggb: "ggb", lean: "lean" };
const LINK_VERSION = "1";

/** The problem in the address. It is in the fragment, which a browser sends to no server. */
export function linked() {
  const fields = new URLSearchParams(location.hash.slice(1));
  return fields.get("problem") ? { problem: fields.get("problem"), goal: fields.get("goal") ?? "" } : null;
}

function save(blob, name) {
  const anchor = element("a");
  anchor.href = URL.createObjectURL(blob);
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export class Sharing {
  #channel = new Channel(byId("share-status"));

  constructor(lesson) {
    byId("formats").addEventListener("click", ({ target }) => {
      const { format } = target.dataset;
      if (!format) return;
      const body = { ...lesson.asked, format };
      const request = { path: "export", body, waiting: "exporting", unpack: (response) => response.blob() };
      this.#channel.ask(request, (blob) => save(blob, `porism.${EXTENSIONS[format]}`));
    });
    byId("print").addEventListener("click", () => print());
    byId("copy").addEventListener("click", () => this.#copy());
  }

  /** Puts the problem in the address, so that a reload keeps it too. */
  set(asked) {
    this.#channel.cancel();
    byId("link").hidden = true;
    const fragment = asked ? `#${new URLSearchParams({ v: LINK_VERSION, ...asked })}` : "";
    history.replaceState(null, "", location.pathname + fragment);
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(location.href);
      this.#channel.tell(say("copied"));
    } catch {
      // A page served over a school's network has no clipboard without HTTPS.
      Object.assign(byId("link"), { hidden: false, value: location.href }).select();
      this.#channel.tell(say("copyByHand"));
    }
  }
}
