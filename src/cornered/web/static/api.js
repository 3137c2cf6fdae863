// Calls to the server. It remembers recent boards by id, so a large one is sent once.

const FORGOTTEN = 410;
const ids = new WeakMap(); // from a board's source, which is never changed, to its id

async function post(call, body, signal) {
  const headers = { "Content-Type": "application/json" };
  try {
    return await fetch(`api/${call}`, { method: "POST", headers, body: JSON.stringify(body), signal });
  } catch {
    signal.throwIfAborted();
    throw new Error("the server does not answer: is “cornered serve” still running?");
  }
}

async function request(call, source, fields, signal) {
  let response = await post(call, { ...fields, board: ids.get(source) ?? source }, signal);
  if (response.status === FORGOTTEN) response = await post(call, { ...fields, board: source }, signal);
  if (!response.ok) {
    const refusal = await response.json().catch(() => ({ error: "the server failed: see its terminal" }));
    throw new Error(refusal.error);
  }
  ids.set(source, response.headers.get("Board-Id"));
  return response;
}

/** Asks one question at a time. A new one cancels the last, so a slow answer never replaces a newer one. */
export class Line {
  #pending = null;

  constructor(onBusy = () => {}) {
    this.onBusy = onBusy;
  }

  get busy() {
    return this.#pending !== null;
  }

  cancel() {
    this.#pending?.abort();
    this.#pending = null;
    this.onBusy(false);
  }

  /** Rejects with an AbortError if the question is cancelled. */
  async ask(call, source, fields = {}, read = (response) => response.json()) {
    this.#pending?.abort();
    const pending = (this.#pending = new AbortController());
    this.onBusy(true);
    try {
      return await read(await request(call, source, fields, pending.signal));
    } finally {
      pending.signal.throwIfAborted();
      this.#pending = null;
      this.onBusy(false);
    }
  }
}

export const wasCancelled = (error) => error?.name === "AbortError";

/** Two sources describe one board. */
export const shareId = (known, twin) => ids.set(twin, ids.get(known));
