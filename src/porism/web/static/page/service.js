// Requests to the service, with their waiting and their failures put into words.

import { button, element, fill, notice } from "./elements.js";
import { lang, say } from "./words.js";

const PASSING = { 0: "offline", 429: "tooOften", 502: "offline", 503: "busy", 504: "busy" };

async function causeOf(response) {
  const { detail } = await response.json().catch(() => ({}));
  return Array.isArray(detail) ? detail.map((fault) => fault.msg).join("; ") : String(detail ?? "");
}

/** One kind of request. A new one cancels the last, so a slow answer never lands on a newer problem. */
export class Channel {
  #status;
  #pending = null;

  constructor(status) {
    this.#status = status;
  }

  get isWaiting() {
    return this.#pending !== null;
  }

  cancel() {
    this.#pending?.abort();
    this.#pending = null;
    fill(this.#status);
  }

  tell(text) {
    this.cancel();
    fill(this.#status, text && element("p", text));
  }

  /** Posts `body`, a file or JSON, and gives `then` the answer as `unpack` takes it from the response. */
  async ask(request, then) {
    const { path, body, waiting, unpack = (response) => response.json() } = request;
    this.cancel();
    const { signal } = (this.#pending = new AbortController());
    fill(this.#status, element("p.waiting", say(waiting)));
    const isFile = body instanceof Blob;
    let status, answer;
    try {
      const response = await fetch(`api/${path}`, {
        method: "POST",
        headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
        body: isFile ? body : JSON.stringify({ ...body, lang }),
        signal,
      });
      answer = await (response.ok ? unpack(response) : causeOf(response));
      status = response.status;
    } catch {
      status = 0;
    }
    if (signal.aborted) return;
    this.#pending = null;
    fill(this.#status, status !== 200 && this.#failure(status, answer, () => this.ask(request, then)));
    if (status === 200) then(answer);
  }

  #failure(status, cause, retry) {
    if (status in PASSING) return notice("unsure", "", say(PASSING[status]), button("retry", say("retry"), retry));
    return notice("unsure", say(status === 413 ? "tooLarge" : "refused"), cause);
  }
}

/** The page is usable without them, so a failure gives none. */
export async function examples() {
  try {
    const response = await fetch("api/examples");
    return response.ok ? await response.json() : [];
  } catch {
    return [];
  }
}
