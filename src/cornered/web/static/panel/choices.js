// The panel's lists: the winning starts or the legal moves of a drawn board, and a word chain's endings.

import { byId, element } from "../base/dom.js";
import { members } from "../base/masks.js";
import { store } from "../state/store.js";
import { appendPages, chip, refill } from "./chips.js";

const PAGE = 18;

/** A titled list. @template Item @param {string} title @param {Item[]} items
 * @param {(item: Item) => HTMLElement} make */
export const listOf = (title, items, make, page = PAGE) =>
  pagedList(title, items.length, (from, to) => items.slice(from, to).map(make), page);

/** @param {string} title @param {number} count
 * @param {(from: number, to: number) => HTMLElement[]} make */
function pagedList(title, count, make, page = PAGE) {
  const chips = element("div", { className: "chips" });
  appendPages(chips, count, page, make);
  return element("div", { hidden: !count }, element("h3", {}, title), chips);
}

/** A board that is shown as text is its own list.
 * @param {string} title @param {PlaceSet} places @param {Uint8Array} marks @param {(place: number) => void} pick */
export function showChoices(title, { count, mask }, marks, pick) {
  const { board } = store;
  const make = (/** @type {number} */ from, /** @type {number} */ to) =>
    members(mask, to)
      .slice(from)
      .map((place) => chip(board.name(place), marks[place], () => pick(place)));
  refill(
    byId("choices"),
    () => board.isText || !count || byId("choices").append(pagedList(title, count, make)),
  );
}

export const clearChoices = () => refill(byId("choices"), () => {});
