// Dragging a row's range, and the fields that change its counters and reach.

import { byId, onValue } from "./dom.js";
import { showProblem } from "./panel.js";

const MOST_TYPED = 1000; // a longer row is edited one counter at a time

export class RowEditor {
  #desk;
  #edited;
  #chosen = 0;

  constructor(desk, edited) {
    this.#desk = desk;
    this.#edited = edited;
    onValue("counters", (counters) => desk.edit({ counters }).catch(showProblem));
    onValue("counter", (value) => this.#edit({ counters: desk.board.counters.with(this.#chosen, value).join(" ") }));
    onValue("reach", (value) => this.#edit({ reach: Number(value) }));
    for (const id of ["first", "last"]) {
      onValue(id, () => {
        desk.remember();
        const [first, last] = ["first", "last"].map((end) => byId(end).valueAsNumber - 1);
        const [from, to] = id === "first" ? [first, Math.max(first, last)] : [Math.min(first, last), last];
        if (from >= 0 && to < desk.board.size) this.#setRange(from, to);
      });
    }
  }

  refresh() {
    const { source } = this.#desk.session;
    const { size } = this.#desk.board;
    byId("counters").parentElement.hidden = size > MOST_TYPED;
    byId("counters").value = size > MOST_TYPED ? "" : source.counters;
    byId("reach").value = source.reach;
    this.#showRange();
    this.#choose(this.#chosen < size ? this.#chosen : 0);
  }

  /** A tap or Enter goes on to the place's counter. */
  pick(place) {
    this.#choose(place);
    byId("counter").select();
  }

  stroke(anchor) {
    let isNew = true;
    this.#choose(anchor);
    return (places) => {
      if (isNew) this.#desk.remember();
      isNew = false;
      this.#setRange(Math.min(anchor, places.at(-1)), Math.max(anchor, places.at(-1)));
    };
  }

  #choose(place) {
    this.#chosen = place;
    byId("counter-name").textContent = `Counter of place ${place + 1}`;
    byId("counter").value = this.#desk.board.counters[place] ?? "";
  }

  #edit(changes) {
    this.#desk.edit(changes, this.#desk.session.range).catch(showProblem);
  }

  #setRange(first, last) {
    this.#edited({ range: last - first + 1 < this.#desk.board.size ? [first, last] : null });
    this.#showRange();
  }

  #showRange() {
    const { size } = this.#desk.board;
    const [first, last] = this.#desk.session.range ?? [0, size - 1];
    Object.assign(byId("first"), { value: first + 1, max: size });
    Object.assign(byId("last"), { value: last + 1, max: size });
  }
}
