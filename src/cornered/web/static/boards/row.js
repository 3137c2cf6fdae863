// A row of counters, which is all in its source. They stay text, because they pass what a number holds.

import { counted, numeral, wholeNumber } from "../base/wording.js";
import { RowFigure } from "../stage/row.js";
import { Board } from "./board.js";

export class Row extends Board {
  /** @param {Source} source */
  constructor(source) {
    super(source);
    this.kind = "row";
    const counters = source.counters.match(/\d+/g) ?? [];
    Object.assign(this, { counters, size: counters.length });
    this.facts = `Row of ${counted(this.size, "place")}, reach ${numeral(source.reach)}`;
    this.movement = `The token stays, or moves up to ${counted(source.reach, "place")} right.`;
  }

  /** @override @param {string} name */
  find(name) {
    return wholeNumber(name, 1, this.size) - 1;
  }

  /** @override @param {number} shape */
  figure(shape) {
    return new RowFigure(this, shape);
  }
}
