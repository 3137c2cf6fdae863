// How a word chain's words link: a rule, and the house rules that go with it, as in "kana+vowel".

import { byId, element, optionsFor } from "../base/dom.js";
import { Field } from "../panel/fields.js";
import { showProblem } from "../panel/status.js";
import { edited } from "../state/session.js";
import { store } from "../state/store.js";

/** @type {Record<string, string>} */
const HOUSE_RULES = {
  vowel: "A last ー counts as the vowel before it",
  digraph: "A small kana links together with the one before it",
  unvoiced: "Voiced marks are ignored",
  tones: "Tones must match",
};

/** @returns {string[]} */
const partsOf = ({ source } = store.session) => (source.words ? source.link.split("+") : [""]);

/** @param {(parts: string[]) => string[]} change */
const relink = (change) =>
  store.propose((session) => edited(session, { link: change(partsOf(session)).join("+") }));

/** @param {string} name */
function houseRule(name) {
  const box = document.createElement("input");
  Object.assign(box, { type: "checkbox", name });
  box.onchange = () => {
    const added = box.checked ? [name] : [];
    relink((parts) => [...parts.filter((part) => part !== name), ...added]).catch(showProblem);
  };
  return element("label", { className: "check" }, box, HOUSE_RULES[name] ?? name);
}

/** @param {Choices} choices */
export function offerLinks({ links, house_rules: houseRules }) {
  const boxes = byId("house-rules");
  byId("link").append(...optionsFor(links));
  new Field("link", { read: () => partsOf()[0], apply: (link) => relink(() => [link]) });
  store.addEventListener("change", () => {
    const [link, ...chosen] = partsOf();
    if (boxes.dataset.link !== link) boxes.replaceChildren(...(houseRules[link] ?? []).map(houseRule));
    boxes.dataset.link = link;
    if (!store.pending)
      for (const box of boxes.querySelectorAll("input")) box.checked = chosen.includes(box.name);
  });
}
