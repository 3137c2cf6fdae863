// Small helpers for the page's elements. Users' text only ever goes in as text nodes.

import { capitalised } from "./wording.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** An input, a select, a text area or a button. @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {string} selector */
export const every = (selector) =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Screen readers announce each change, so text that stays is left alone.
 * @param {string} id @param {string} text */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {string[]} names */
export const optionsFor = (names) => names.map((name) => new Option(capitalised(name), name));

/** A click handler that ignores the second half of a double click, which may land on a new button.
 * @param {() => unknown} action */
export const singleClick = (action) => (/** @type {MouseEvent} */ event) => {
  if (event.detail <= 1) action();
};

/** Leave the field that is being typed in, which enters its text. A touch alone would not. */
export function leaveField() {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches("input, textarea")) focused.blur();
}
