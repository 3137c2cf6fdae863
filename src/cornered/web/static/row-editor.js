// Dragging a row's range, and the fields that change its counters and reach.

import { byId, fill, onValue } from "./dom.js";

const MOST_TYPED = 1000; // a longer row is edited one counter at a time

export class RowEditor {
  #desk;
  #edited;
  #chosen = 0;

  constructor(desk, edited) {
    this.#desk = desk;
    this.#edited = edited;
    onValue("counters", (counters) => desk.edit(() => ({ counters }), false));
    onValue("counter", (value) => {
      const place = this.#chosen;
      desk.edit((row) => ({ counters: row.counters.with(place, value).join(" ") }));
    });
    onValue("reach", (value) => desk.edit(() => ({ reach: Number(value) })));
    for (const id of ["first", "last"]) {
      onValue(id, (value) => desk.inTurn(() => this.#moveEnd(id, Math.min(value, desk.board.size) - 1)));
    }
  }

  get #range() {
    return this.#desk.session.range ?? [0, this.#desk.board.size - 1];
  }

  refresh() {
    const { source } = this.#desk.session;
    const { size } = this.#desk.board;
    byId("counters").parentElement.hidden = size > MOST_TYPED;
    fill("counters", size > MOST_TYPED ? "" : source.counters);
    fill("reach", source.reach);
    this.#showRange();
    this.#choose(this.#chosen < size ? this.#chosen : 0);
  }

  /** A tap or Enter goes on to the place's counter. */
  pick(place) {
    this.#choose(place);
    byId("counter").select();
  }

  stroke(anchor, hasMoved) {
    if (!hasMoved) return null;
    let isNew = true;
    return (places) => {
      if (isNew) this.#desk.remember();
      isNew = false;
      this.#setRange(Math.min(anchor, places.at(-1)), Math.max(anchor, places.at(-1)));
    };
  }

  #choose(place) {
    this.#chosen = place;
    byId("counter-name").textContent = `Counter of place ${place + 1}`;
    fill("counter", this.#desk.board.counters[place] ?? "");
  }

  /** An end that passes the other takes it along. */
  #moveEnd(end, place) {
    const [first, last] = this.#range;
    this.#desk.remember();
    if (end === "first") this.#setRange(place, Math.max(place, last));
    else this.#setRange(Math.min(first, place), place);
  }

  #setRange(first, last) {
    this.#edited({ range: last - first + 1 < this.#desk.board.size ? [first, last] : null });
    this.#showRange();
  }

  #showRange() {
    const { size } = this.#desk.board;
    const [first, last] = this.#range;
    byId("first").max = byId("last").max = size;
    fill("first", first + 1);
    fill("last", last + 1);
  }
}
