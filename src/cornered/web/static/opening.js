// Opening a board: an example, a chosen or dropped file, or pasted text.

import { wasCancelled } from "./api.js";
import { byId, capitalised, element, onValue, optionsFor } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { fromBase64, toBase64 } from "./masks.js";
import { sentence, showProblem } from "./panel.js";

const OPTIONS = { format: String, directed: JSON.parse, header: JSON.parse, link: String, reach: Number };
const ADVICE = /give --(\w+)[^,]*/;
const PASTED = "Pasted text";
const LONGEST_EDITED = 1_000_000;

function exampleSession([title, { range, ...source }]) {
  return { title, range: range ?? null, source: { kind: "file", name: title, ...source } };
}

export const firstExample = () => exampleSession(Object.entries(Object.values(EXAMPLES)[0])[0]);

export function offerExamples(desk) {
  const examples = new Map(Object.values(EXAMPLES).flatMap(Object.entries));
  for (const [label, group] of Object.entries(EXAMPLES)) {
    byId("examples").append(element("optgroup", { label }, ...optionsFor(Object.keys(group))));
  }
  onValue("examples", (title) => {
    desk.replace(exampleSession([title, examples.get(title)])).catch(showProblem);
  });
  // Not sooner, or the arrow keys could never get past the first example.
  byId("examples").onblur = () => (byId("examples").value = "");
}

function textOf({ text, data }) {
  if ((text ?? data).length > LONGEST_EDITED) throw new Error("this file is too long to edit here");
  try {
    return text ?? new TextDecoder("utf-8", { fatal: true }).decode(fromBase64(data));
  } catch {
    throw new Error("this file is not plain text, so it cannot be edited here");
  }
}

export class Opener {
  #desk;
  #mostBytes;
  #form = byId("open-form");
  #dialog = byId("opener");
  #name = PASTED;

  constructor(desk, { formats, links, file_bytes: mostBytes }) {
    this.#desk = desk;
    this.#mostBytes = mostBytes;
    const { format, link } = this.#form.elements;
    for (const [name, title] of Object.entries(formats)) {
      format.append(new Option(capitalised(title.replace(/^an? |`/g, "")), name));
    }
    link.append(...optionsFor(links));
    byId("open").onclick = () => this.#show();
    byId("edit-text").onclick = () => this.#editText();
    byId("file").onchange = () => byId("file").files.length && this.#submit();
    byId("text").oninput = () => (byId("file").value = "");
    this.#dialog.oncancel = (event) => event.target === this.#dialog && desk.cancelOpening();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    addEventListener("dragover", (event) => {
      if (event.dataTransfer.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
  }

  #show() {
    this.#form.reset();
    this.#name = PASTED;
    byId("open-problem").textContent = "";
    this.#dialog.showModal();
  }

  #editText() {
    const { source } = this.#desk.session;
    try {
      const text = textOf(source);
      this.#show();
      byId("text").value = text;
    } catch (error) {
      return showProblem(error);
    }
    this.#name = source.name;
    for (const option of Object.keys(OPTIONS)) this.#form.elements[option].value = source[option] ?? "";
    byId("text").focus();
  }

  /** Something was dropped or pasted on the page. Text that is meant for a field is left to it. */
  #receive(event, transfer) {
    const text = transfer.getData("text/plain");
    if (!transfer.files.length && (!text || event.target.closest("input, textarea"))) return;
    event.preventDefault();
    if (!this.#dialog.open) this.#show();
    byId("file").files = transfer.files;
    if (!transfer.files.length) byId("text").value = text;
    this.#submit();
  }

  async #content() {
    const [file] = byId("file").files;
    if (!file) return { name: this.#name, text: byId("text").value };
    if (file.size > this.#mostBytes) {
      throw new Error(`${file.name}: the page opens files of up to ${this.#mostBytes / 2 ** 20} MB`);
    }
    return { name: file.name, data: toBase64(new Uint8Array(await file.arrayBuffer())) };
  }

  async #submit() {
    byId("open-problem").textContent = "";
    byId("open-submit").textContent = "Opening…";
    try {
      const source = { kind: "file", ...(await this.#content()) };
      for (const [option, convert] of Object.entries(OPTIONS)) {
        const { value } = this.#form.elements[option];
        if (value) source[option] = convert(value);
      }
      await this.#desk.replace({ title: source.name, source });
      this.#dialog.close();
    } catch (error) {
      if (!wasCancelled(error)) this.#complain(error);
    } finally {
      byId("open-submit").textContent = "Open";
    }
  }

  /** The readers advise options of the command line, for which this form has fields. */
  #complain(error) {
    const [advice, option] = error.message.match(ADVICE) ?? [];
    const field = this.#form.elements[option];
    const label = field?.parentElement.firstChild.textContent.trim();
    const text = sentence(error);
    byId("open-problem").textContent = field ? text.replace(advice, `set “${label}” above`) : text;
    field?.focus();
  }
}
