// The figure of a row: lines of numbered tiles, with room above each line for the token's hops.

import { drawText } from "./pen.js";
import { LEGIBLE, Tiles } from "./tiles.js";

const PITCH = 1.9; // a tile, its number below, and the hops above
const HOP = 0.62; // the height of a hop's control points
const MOST_ROOMY = 20_000; // more places show only as pixels, until the view is zoomed

export class RowFigure extends Tiles {
  /** @param {Board} row @param {number} shape the canvas's width over its height */
  constructor(row, shape) {
    const fitsOneLine = row.size <= (shape > 1.15 ? 14 : 7);
    const round = row.size > MOST_ROOMY ? 100 : 5;
    const columns = fitsOneLine ? row.size : round * Math.round(Math.sqrt(row.size * shape * PITCH) / round);
    super(row, columns, { pitch: PITCH, border: fitsOneLine ? 0 : 0.3 });
  }

  /** @override */
  isWritten() {
    return true;
  }

  /** The arrows to the side go on past the end of a line.
   * @override @param {number} place @param {number} right @param {number} down */
  step(place, right, down) {
    return down ? super.step(place, 0, down) : Math.max(Math.min(place + right, this.board.size - 1), 0);
  }

  /** @override @param {Pen} pen @param {Camera} camera @param {Scene} scene @param {number} place */
  drawTile(pen, camera, scene, place) {
    super.drawTile(pen, camera, scene, place);
    const { scale } = camera;
    const [x, y] = camera.toScreen(this.centre(place));
    const size = Math.max(Math.min(scale * 0.24, 13), 8);
    if (scale >= LEGIBLE)
      drawText(pen, this.board.name(place), [x, y + scale / 2 + size * 0.7], size, scale, "quiet");
  }

  /** A hop goes over the tops of the tiles. One to another line leaves by the side, and comes in at the other.
   * @param {Camera} camera @param {number} from @param {number} to @returns {Line[]} */
  route(camera, from, to) {
    if (camera.scale < LEGIBLE) return []; // Hops would bury tiles this small.
    const ahead = to < from ? -1 : 1;
    /** @type {(place: number, x: number, lift: number) => Point} */
    const over = (place, x, lift) => camera.toScreen([x, this.centre(place)[1] - 0.5 - lift * HOP]);
    const inward = from === to ? -0.15 : 0.15 * ahead;
    const [x, toX] = [this.centre(from)[0] + inward, this.centre(to)[0] - inward];
    const [start, end] = [over(from, x, 0), over(to, toX, 0)];
    if (this.cell(from)[0] === this.cell(to)[0]) {
      return [{ from: start, to: end, bend: [over(from, x, 1), over(to, toX, 1)] }];
    }
    const [exit, entry] = ahead > 0 ? [this.extent[0], 0] : [0, this.extent[0]];
    return [
      { from: start, to: over(from, exit, 0.7), bend: [over(from, x, 0.7), over(from, x, 0.7)], cut: "to" },
      { from: over(to, entry, 0.7), to: end, bend: [over(to, toX, 0.7), over(to, toX, 0.7)], cut: "from" },
    ];
  }
}
