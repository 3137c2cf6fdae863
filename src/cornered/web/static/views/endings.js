// A word chain's table of good and bad endings. Each letter leads to the words that end in it.

import { byId } from "../base/dom.js";
import { chip } from "../panel/chips.js";
import { listOf } from "../panel/choices.js";
import { DRAWN, PLAIN, UNKNOWN, WINNING } from "../stage/marks.js";
import { stage } from "../stage/stage.js";

const PAGE = 60;
const ENDINGS = [
  {
    verdict: "winning",
    mark: WINNING,
    meaning: "good ending",
    title: "Good endings: whoever leaves one wins",
  },
  { verdict: "losing", mark: PLAIN, meaning: "bad ending", title: "Bad endings" },
  { verdict: "drawn", mark: DRAWN, meaning: "drawn ending", title: "Drawn endings" },
  { verdict: "unknown", mark: UNKNOWN, meaning: "unknown", title: "Endings that are not settled" },
];

/** @param {Record<string, string[]>} endings the letters, by verdict */
export function listEndings(endings) {
  for (const { verdict, mark, meaning, title } of ENDINGS) {
    const make = (/** @type {string} */ letter) =>
      chip(letter, mark, () => stage.listEnding(letter), { meaning });
    byId("choices").append(listOf(title, endings[verdict], make, PAGE));
  }
}
