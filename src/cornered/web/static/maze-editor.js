// Painting walls, and the fields that reshape a maze.

import { byId, onValue, optionsFor } from "./dom.js";
import { has, maskOf, put, toBase64 } from "./masks.js";
import { showProblem } from "./panel.js";

const WRAPS = { none: false, horizontal: "horizontal", vertical: "vertical", both: true };
const RANDOM_WALLS = 0.25;

export class MazeEditor {
  #desk;
  #edited;

  constructor(desk, edited, { moves }) {
    this.#desk = desk;
    this.#edited = edited;
    byId("moves").append(...optionsFor(moves), Object.assign(new Option("Its own", ""), { hidden: true }));
    byId("wrap").append(...optionsFor(Object.keys(WRAPS)));
    onValue("moves", (value) => this.#edit({ moves: value }));
    onValue("wrap", (value) => this.#edit({ wrap: WRAPS[value] }));
    for (const id of ["rows", "columns"]) onValue(id, () => this.#resize());
    byId("clear").onclick = () => this.#fill(() => true);
    byId("scatter").onclick = () => this.#fill(() => Math.random() >= RANDOM_WALLS);
  }

  refresh() {
    const { rows, columns, moves, wrap } = this.#desk.session.source;
    for (const [id, value] of Object.entries({ rows, columns })) {
      // The user may be typing in the one while the other is applied.
      if (byId(id).defaultValue !== String(value)) byId(id).value = byId(id).defaultValue = value;
    }
    byId("moves").value = typeof moves === "string" ? moves : "";
    byId("wrap").value = Object.keys(WRAPS).find((name) => WRAPS[name] === wrap);
  }

  pick(place) {
    this.stroke(place);
  }

  /** A stroke that begins on an open cell builds walls, and one that begins on a wall removes them. */
  stroke(first) {
    const { open } = this.#desk.board;
    const opens = !has(open, first);
    const paint = (places) => {
      if (open !== this.#desk.board.open || places.every((place) => has(open, place) === opens)) return;
      for (const place of places) put(open, place, opens);
      this.#edited({ source: { ...this.#desk.session.source, open: toBase64(open) } });
    };
    this.#desk.remember();
    paint([first]);
    return paint;
  }

  #edit(changes) {
    this.#desk.edit(changes).catch(showProblem);
  }

  #fill(isOpen) {
    this.#edit({ open: toBase64(maskOf(this.#desk.board.size, isOpen)) });
  }

  /** The old cells stay at the top left, and new ones are open. */
  #resize() {
    if (!byId("rows").reportValidity() || !byId("columns").reportValidity()) return;
    const [rows, columns] = ["rows", "columns"].map((id) => byId(id).valueAsNumber);
    const old = this.#desk.board;
    const before = (place) => {
      const [row, column] = [Math.floor(place / columns), place % columns];
      return row < old.rows && column < old.columns ? row * old.columns + column : -1;
    };
    const open = maskOf(rows * columns, (place) => before(place) < 0 || has(old.open, before(place)));
    const counters = old.counters && Array.from({ length: rows * columns }, (_, at) => old.counters[before(at)] ?? 1);
    this.#edit({ rows, columns, open: toBase64(open), counters });
  }
}
