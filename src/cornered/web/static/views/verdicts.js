// What the views share: marking moves on the board, and going to a start's reason or game.

import { byId } from "../base/dom.js";
import { placeSet, stamp } from "../base/masks.js";
import { counted } from "../base/wording.js";
import { chip } from "../panel/chips.js";
import { listOf, showChoices } from "../panel/choices.js";
import { BAD, GOOD, LEGAL, OUTSIDE, TIED, UNKNOWN, USED } from "../stage/marks.js";
import { stage } from "../stage/stage.js";
import { store } from "../state/store.js";

/** The legal moves of a position, and if they were judged, what each leads to. */
export class Moves {
  /** @param {Record<string, any>} answer */
  constructor({ legal, winning, drawn, unknown, ranked }) {
    this.isJudged = winning !== undefined;
    this.legal = placeSet(legal);
    this.winning = placeSet(winning);
    this.drawn = placeSet(drawn);
    this.unknown = placeSet(unknown);
    /** @type {number[]} The unknown moves, likeliest first. */
    this.ranked = ranked ?? [];
  }

  /** Mark them, and give the legend of those marks. @param {Uint8Array} marks */
  mark(marks) {
    stamp(marks, this.legal.mask, this.isJudged ? BAD : LEGAL);
    stamp(marks, this.winning.mask, GOOD);
    stamp(marks, this.drawn.mask, TIED);
    stamp(marks, this.unknown.mask, UNKNOWN);
    if (!this.isJudged) return [LEGAL];
    return [GOOD, BAD, ...(this.drawn.count ? [TIED] : []), ...(this.unknown.count ? [UNKNOWN] : [])];
  }

  /** @param {Uint8Array} marks @param {(place: number) => void} pick */
  list(marks, pick) {
    showChoices("Legal moves", this.legal, marks, pick);
    if (this.winning.count || !this.ranked.length) return;
    const make = (/** @type {number} */ place) => chip(store.board.name(place), UNKNOWN, () => pick(place));
    const title = "Guesses, likeliest first";
    byId("choices").prepend(listOf(title, this.ranked, make));
  }

  get summary() {
    if (!this.isJudged) return "";
    if (this.winning.count) return `${counted(this.winning.count, "move wins", "moves win")}.`;
    if (this.unknown.count) return "The search found no winning move in time.";
    return this.drawn.count
      ? `No move wins, but ${counted(this.drawn.count, "move draws", "moves draw")}.`
      : "Every move loses.";
  }
}

/** Mark the places that these moves use up, and give how often each was entered.
 * @param {Uint8Array} marks @param {number[]} moves */
export function markUsed(marks, moves) {
  /** @type {Map<number, number>} */
  const visits = new Map();
  for (const move of moves) visits.set(move, (visits.get(move) ?? 0) + 1);
  for (const place of visits.keys()) if (store.board.left(place, { visits }) <= 0) marks[place] = USED;
  return visits;
}

/** @param {number} start */
export function explainStart(start) {
  store.set({ mode: "why", start });
  stage.reveal(start);
}

/** @param {string} name */
export function explainNamed(name) {
  const start = store.board.find(name);
  if (stage.ground()[start] === OUTSIDE) throw new Error(`place ${name} is outside the range`);
  explainStart(start);
}

/** Begin a game. Undo brings back the one before. @param {number[]} moves @param {Session["placer"]} placer */
export function playFrom(moves, placer) {
  store.commit({ mode: "play", moves, placer });
  byId(store.board.isText ? "finder" : "canvas").focus({ preventScroll: true });
}

/** @param {number | null} place @returns {place is number} */
export const canStartOn = (place) =>
  place !== null && place < store.board.size && store.board.left(place) > 0;
