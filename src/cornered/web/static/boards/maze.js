// A maze, which is all in its source.

import { fromBase64, has, stamp } from "../base/masks.js";
import { counted, folded, numeral } from "../base/wording.js";
import { MazeFigure } from "../stage/cells.js";
import { PLAIN, WALL } from "../stage/marks.js";
import { Board } from "./board.js";

/** @type {Record<string, string>} */
const MOVEMENTS = {
  orthogonal: "up, down, left or right",
  king: "like a chess king",
  knight: "like a chess knight",
  hex: "to one of the six cells around it",
};
/** @type {Record<string, string>} */
const WRAPPINGS = {
  horizontal: "from left to right",
  vertical: "from top to bottom",
  true: "both ways",
};

/** @type {Record<string, Point[]>} The steps, down and right, of each kind of move that the server names. */
export const STEPS = {};

export class Maze extends Board {
  /** @param {Source} source */
  constructor(source) {
    super(source);
    const { rows, columns, moves, wrap } = source;
    Object.assign(this, {
      kind: "maze",
      noun: "cell",
      size: rows * columns,
      counters: source.counters ?? null,
    });
    /** @type {number} */
    this.columns = columns;
    this.open = fromBase64(source.open);
    this.facts = `Maze of ${numeral(rows)} × ${counted(columns, "cell")}`;
    this.movement = `The token moves ${MOVEMENTS[moves] ?? "by the maze's own steps"}.`;
    if (!wrap) return;
    this.facts += `, wrapping ${WRAPPINGS[wrap]}`;
    this.movement += " A step over a dashed edge comes in at the opposite one.";
  }

  /** @override */
  ground() {
    const marks = new Uint8Array(this.size).fill(WALL);
    stamp(marks, this.open, PLAIN);
    return marks;
  }

  /** Without its brackets, a cell such as (5,870) would read as one number.
   * @override @param {number} place */
  name(place) {
    return `(${Math.floor(place / this.columns) + 1},${(place % this.columns) + 1})`;
  }

  /** @override @param {string} name */
  find(name) {
    const cell = folded(name).match(/^[([\s]*(\d+)[\s,;x]+(\d+)[\s)\]]*$/);
    if (!cell) throw new Error("write a cell's row and column, as in 2,3");
    const [row, column] = [Number(cell[1]), Number(cell[2])];
    const place = (row - 1) * this.columns + column - 1;
    if (row && column && column <= this.columns && place < this.size && has(this.open, place)) return place;
    throw new Error(`(${row},${column}) is not an open cell`);
  }

  /** @override */
  figure() {
    const { moves } = this.source;
    return new MazeFigure(this, typeof moves === "string" ? (STEPS[moves] ?? []) : moves);
  }
}
