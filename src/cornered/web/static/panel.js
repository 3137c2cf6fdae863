// The text beside the board, which every mode writes to.

import { wasCancelled } from "./api.js";
import { byId, capitalised, element } from "./dom.js";
import { members } from "./masks.js";

const MOST_CHOICES = 18;

export function showBoard({ title, mode }, board) {
  document.title = `${title} · Cornered`;
  for (const [id, text] of Object.entries({ title, facts: board.facts, rule: board.rule })) {
    byId(id).textContent = text;
  }
  for (const radio of document.getElementsByName("mode")) radio.checked = radio.value === mode;
  for (const part of document.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").some((word) => word === mode || word === board.kind);
  }
}

/** Screen readers announce each change here, so text that stays is left alone. */
export function showAnswer(verdict, detail) {
  for (const [id, text] of Object.entries({ verdict, detail })) {
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }
}

let wantsFocus = false; // the focus was on a choice that has since been replaced

/** List a set of places as buttons. `label(place)` gives the text of each. */
export function showChoices(name, { count, mask }, label, pick) {
  const list = byId("choices-list");
  const focused = document.activeElement;
  wantsFocus = list.contains(focused) || (wantsFocus && focused === document.body);
  const buttons = members(mask, MOST_CHOICES).map((place) =>
    element("button", { onclick: () => pick(place) }, label(place)),
  );
  const more = count - buttons.length;
  list.replaceChildren(...buttons, more ? `and ${more.toLocaleString("en")} more` : "");
  byId("choices-name").textContent = name;
  byId("choices").hidden = !count;
  if (wantsFocus) buttons[0]?.focus({ preventScroll: true });
}

export const clearChoices = () => showChoices("", { count: 0, mask: [] });

/** Messages begin in lower case, unless they begin with the name of a file. */
export const sentence = ({ message }) => (/^[a-z]+ /.test(message) ? capitalised(message) : message);

export function showProblem(error) {
  if (wasCancelled(error)) return;
  byId("problem").hidden = false;
  byId("problem-text").textContent = sentence(error);
}

export function clearProblem() {
  byId("problem").hidden = true;
}
