// A field shows what the session holds, or else its draft: typed text that the session has not taken yet.
// A draft is dropped only when it is accepted, or by Escape. So a refusal, a lost server or a reload loses none.

import { persistently } from "../base/api.js";
import { control, element } from "../base/dom.js";
import { sentence } from "../base/wording.js";
import { store } from "../state/store.js";

/** @type {Field[]} */
const fields = [];

/** @typedef {object} FieldOptions
 * @property {() => string | number} [read] The session's value.
 * @property {(text: string) => unknown} [apply] Changes the session, or throws the reason why not.
 * @property {boolean} [waits] Whether leaving the field does not enter it.
 * @property {() => string} [subject] What its text is about, if not the board. Each has a draft of its own. */

export class Field {
  #options;
  #note;
  /** @type {Set<Draft>} The drafts that this page has sent. Others that say so were sent before a reload. */
  #sent = new Set();

  /** @param {string} id @param {FieldOptions} options */
  constructor(id, options) {
    this.#options = options;
    this.input = control(id);
    this.#note = element("small", { id: `${id}-note`, className: "note", role: "status" });
    (this.input.closest(".joined, label") ?? this.input).after(this.#note);
    this.input.setAttribute("aria-describedby", this.#note.id);
    this.input.addEventListener("input", () => this.type(this.input.value));
    this.input.addEventListener("keydown", (event) => this.#press(event));
    if (!options.waits) {
      const leaving = this.input.matches("select") ? "change" : "blur";
      this.input.addEventListener(leaving, () => this.draft?.fault || this.enter());
    }
    store.addEventListener("change", () => this.#show());
    fields.push(this);
  }

  get #key() {
    return `${this.#options.subject?.() ?? store.session.id} ${this.input.id}`;
  }

  /** @returns {Draft | undefined} */
  get draft() {
    return store.drafts[this.#key];
  }

  get #accepted() {
    return String(this.#options.read?.() ?? "");
  }

  /** @param {string} text */
  type(text) {
    store.setDraft(this.#key, { text });
  }

  discard() {
    store.setDraft(this.#key, null);
  }

  /** Resolves to whether the text is now part of the session. */
  async enter() {
    if (!this.draft || this.#sent.has(this.draft)) return !this.draft;
    const [key, draft] = [this.#key, { text: this.draft.text, isSent: true }];
    const apply = async () => {
      if (this.draft !== draft) return { text: draft.text };
      if (draft.text !== this.#accepted) await this.#options.apply?.(draft.text);
      return null;
    };
    this.#sent.add(draft);
    store.setDraft(key, draft);
    const outcome = await persistently(apply).catch((error) => ({
      text: draft.text,
      fault: sentence(error),
    }));
    this.#sent.delete(draft);
    if (store.drafts[key] === draft) store.setDraft(key, outcome);
    return !outcome;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing || !this.input.matches("input")) return;
    if (event.key === "Enter") this.enter();
    if (event.key === "Escape" && !this.input.closest("dialog")) this.discard();
  }

  #show() {
    const { draft, input } = this;
    const text = draft?.text ?? this.#accepted;
    if (input.value !== text) input.value = text;
    input.ariaInvalid = String(Boolean(draft?.fault));
    const isLeft = draft && !draft.isSent && !this.#options.waits && input !== document.activeElement;
    const note = draft?.fault ?? (isLeft ? "This is not applied yet." : "");
    if (this.#note.textContent !== note) this.#note.textContent = note;
    if (draft?.isSent && !this.#sent.has(draft) && store.isOpen) queueMicrotask(() => this.enter());
  }
}

/** The board's fields whose text is not part of the board, each with the reason. */
export function unappliedEdits() {
  return fields.flatMap(({ input, draft }) => {
    if (!draft || draft.isSent || !input.closest("#editors, #text-editor")) return [];
    const name = input.labels?.[0].firstChild?.textContent?.split(":")[0].trim();
    const text = draft.text.length > 40 ? `${draft.text.slice(0, 40)}…` : draft.text;
    return [`${name}: “${text}” is not applied. ${draft.fault ?? ""}`];
  });
}

/** Whether any field's text is on its way to the server. */
export const isSending = () => fields.some((field) => field.draft?.isSent);
