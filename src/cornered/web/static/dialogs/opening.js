// Opening a board: an example, a chosen or dropped file, or pasted text.

import { wasCancelled } from "../base/api.js";
import { byId, control, dialog, element, optionsFor, write } from "../base/dom.js";
import { toBase64 } from "../base/masks.js";
import { capitalised, sentence } from "../base/wording.js";
import { Field } from "../panel/fields.js";
import { showProblem } from "../panel/status.js";
import { newSession } from "../state/session.js";
import { store } from "../state/store.js";
import { EXAMPLES } from "./examples.js";

/** From the text of each of the form's fields to the reading option of the same name.
 * @type {Record<string, (text: string) => unknown>} */
const OPTIONS = {
  format: String,
  directed: JSON.parse,
  header: JSON.parse,
  comments: JSON.parse,
  separator: String,
  columns: (text) => text.split(",").map((column) => column.trim()),
  link: String,
  reach: Number,
};
const COMMAND_OPTION = /--(?:no-)?(\w+)/;
const PASTED = "Pasted text";

const examples = new Map(Object.values(EXAMPLES).flatMap((group) => Object.entries(group)));

export function exampleSession(title = [...examples.keys()][0]) {
  const { range = null, ...options } = examples.get(title) ?? {};
  return newSession({ title, range, source: { kind: "file", name: title, ...options } });
}

export function offerExamples() {
  const menu = control("examples");
  for (const [label, group] of Object.entries(EXAMPLES)) {
    menu.append(element("optgroup", { label }, ...optionsFor(Object.keys(group))));
  }
  menu.onchange = () => store.open(exampleSession(menu.value)).catch(showProblem);
  // Not as soon as it is open, or the arrow keys could never get past the first example.
  const reset = () => {
    menu.value = "";
  };
  menu.onblur = reset;
  store.addEventListener("session", () => menu === document.activeElement || reset());
}

export class Opener {
  #form = /** @type {HTMLFormElement} */ (byId("open-form"));
  #dialog = dialog("opener");
  #file = control("file");
  /** What is typed here stays until it has been opened. */
  #text = new Field("text", { waits: true, subject: () => "opener" });
  #attempt = new AbortController();
  #mostBytes;

  /** @param {Choices} choices */
  constructor({ formats, links, file_bytes: mostBytes }) {
    this.#mostBytes = mostBytes;
    for (const [name, title] of Object.entries(formats)) {
      this.#option("format").append(new Option(capitalised(title.replace(/^an? |`/g, "")), name));
    }
    this.#option("link").append(...optionsFor(links));
    byId("open").onclick = () => this.#show();
    this.#file.onchange = () => this.#file.files?.length && this.#submit();
    this.#text.input.addEventListener("input", () => {
      this.#file.value = "";
    });
    this.#dialog.onclose = () => this.#dialog.open || this.#attempt.abort();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
  }

  /** @param {string} name */
  #option(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  #show() {
    this.#form.reset();
    this.#text.input.value = this.#text.draft?.text ?? "";
    write("open-problem", "");
    this.#dialog.showModal();
  }

  /** Something was dropped or pasted on the page. Text that is meant for a field is left to it, and so is
   * anything that misses the field of an open dialog.
   * @param {Event} event @param {DataTransfer | null} transfer */
  #receive(event, transfer) {
    const [text, files] = [transfer?.getData("text/plain"), transfer?.files.length ? transfer.files : null];
    const isForField =
      event.target instanceof Element &&
      event.target.closest("textarea, input:not([type=radio], [type=file])");
    if (!files && (!text || isForField)) return;
    event.preventDefault();
    const open = document.querySelector("dialog[open]");
    if (open && (open !== this.#dialog || (!files && this.#text.input.value))) return;
    if (!open) this.#show();
    if (files) this.#file.files = files;
    else this.#text.type(text ?? "");
    this.#submit();
  }

  /** @returns {Promise<Source>} */
  async #source() {
    const file = this.#file.files?.[0];
    if (file && file.size > this.#mostBytes) {
      throw new Error(`${file.name}: the page opens files of up to ${this.#mostBytes / 2 ** 20} MB`);
    }
    const given = Object.keys(OPTIONS).filter((name) => this.#option(name).value);
    const options = Object.fromEntries(given.map((name) => [name, OPTIONS[name](this.#option(name).value)]));
    if (!file) return { kind: "file", name: PASTED, text: this.#text.input.value, ...options };
    return {
      kind: "file",
      name: file.name,
      data: toBase64(new Uint8Array(await file.arrayBuffer())),
      ...options,
    };
  }

  async #submit() {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    write("open-problem", "");
    write("open-submit", "Opening…");
    try {
      const source = await this.#source();
      await store.open(newSession({ title: source.name, source }), signal);
      if (source.text === this.#text.input.value) this.#text.discard();
      this.#dialog.close();
    } catch (error) {
      if (!wasCancelled(error)) this.#complain(sentence(error));
    } finally {
      write("open-submit", "Open");
    }
  }

  /** The readers advise options of the command line, for which this form has fields. @param {string} message */
  #complain(message) {
    const name = message.match(COMMAND_OPTION)?.[1] ?? "";
    const field = name in OPTIONS ? this.#option(name) : null;
    const label = field?.labels?.[0].firstChild?.textContent?.trim();
    const worded = message.replace(new RegExp(`give --(no-)?${name}\\b[^,;]*`), `set “${label}” above`);
    write(
      "open-problem",
      !field ? message : worded === message ? `${message}. Set “${label}” above.` : worded,
    );
    if (field) /** @type {HTMLDetailsElement} */ (byId("reading")).open = true;
    field?.focus();
    byId("open-problem").scrollIntoView({ block: "nearest" });
  }
}
