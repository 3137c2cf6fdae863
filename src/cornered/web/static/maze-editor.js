// Painting walls, and the fields that reshape a maze.

import { byId, fill, onValue, optionsFor } from "./dom.js";
import { has, maskOf, put, toBase64 } from "./masks.js";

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
    onValue("moves", (value) => desk.edit(() => ({ moves: value })));
    onValue("wrap", (value) => desk.edit(() => ({ wrap: WRAPS[value] })));
    for (const side of ["rows", "columns"]) {
      onValue(side, (value) => desk.edit((maze) => resized(maze, { [side]: Number(value) })));
    }
    byId("clear").onclick = () => desk.edit((maze) => filled(maze, () => true));
    byId("scatter").onclick = () => desk.edit((maze) => filled(maze, () => Math.random() >= RANDOM_WALLS));
  }

  refresh() {
    const { rows, columns, moves, wrap } = this.#desk.session.source;
    fill("rows", rows);
    fill("columns", columns);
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
}

const filled = ({ size }, isOpen) => ({ open: toBase64(maskOf(size, isOpen)) });

/** The old cells stay at the top left, and new ones are open. */
function resized(old, { rows = old.rows, columns = old.columns }) {
  const before = (place) => {
    const [row, column] = [Math.floor(place / columns), place % columns];
    return row < old.rows && column < old.columns ? row * old.columns + column : -1;
  };
  const size = rows * columns;
  const isOpen = (place) => before(place) < 0 || has(old.open, before(place));
  const counterOf = (_, place) => old.counters[before(place)] ?? 1;
  const counters = old.counters && Array.from({ length: size }, counterOf);
  return { rows, columns, counters, ...filled({ size }, isOpen) };
}
