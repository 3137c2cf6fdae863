// Draws places as tiles in reading order: the cells of a maze, a row's counters, or words.

import { LOOKS, OUTSIDE, WALL, colour, drawSign, drawText } from "./marks.js";

const DETAILED = 12; // the scale from which tiles have gaps and signs
const LEGIBLE = 20;
const HEXAGON = [[0, -2 / 3], [0.5, -1 / 3], [0.5, 1 / 3], [0, 2 / 3], [-0.5, 1 / 3], [-0.5, -1 / 3]];

export class GridView {
  #raster = new OffscreenCanvas(1, 1);

  /** A tile is `aspect` wide and 1 high, and each line of them lies `shear` further right.
   * `written` tiles have text, `caption(place)` goes below it, and a `ruled` grid numbers its lines. */
  constructor({ size, columns, aspect = 1, shear = 0, written = false, caption = null, ruled = false }) {
    Object.assign(this, { size, columns, aspect, shear, written, caption, ruled, hops: caption !== null });
    this.rows = Math.ceil(size / columns);
    this.extent = [Math.max(columns * aspect + shear * (this.rows - 1), 1), Math.max(this.rows, 1)];
  }

  centre(place) {
    const row = Math.floor(place / this.columns);
    return [((place % this.columns) + 0.5) * this.aspect + row * this.shear, row + 0.5];
  }

  #place(row, column) {
    const place = row * this.columns + column;
    return row >= 0 && column >= 0 && column < this.columns && place < this.size ? place : null;
  }

  placeAt([x, y]) {
    const row = Math.floor(y);
    return this.#place(row, Math.floor((x - row * this.shear) / this.aspect));
  }

  step(place, right, down) {
    return this.#place(Math.floor(place / this.columns) + down, (place % this.columns) + right) ?? place;
  }

  outline(pen, camera, place) {
    const [x, y] = camera.toScreen(this.centre(place));
    const [width, height] = [this.aspect, 1].map((side) => Math.max(side * camera.scale * 0.94, 10));
    if (!this.shear) return pen.roundRect(x - width / 2, y - height / 2, width, height, height / 9);
    for (const [right, down] of HEXAGON) pen.lineTo(x + right * width, y + down * height);
    pen.closePath();
  }

  draw(pen, camera, scene) {
    if (camera.scale < DETAILED) return this.#drawPixels(pen, camera, scene.marks);
    const { left, top, right, bottom } = this.#inSight(camera);
    for (let row = top; row < bottom; row++) {
      const end = Math.min(row * this.columns + right, this.size);
      for (let place = row * this.columns + left; place < end; place++) {
        this.#drawTile(pen, camera, scene, place);
      }
    }
    if (this.ruled && this.size && camera.scale >= LEGIBLE) this.#drawRulers(pen, camera);
  }

  /** The columns from `left` and the rows from `top` that are on screen, up to `right` and `bottom`. */
  #inSight(camera) {
    const [fromX, fromY] = camera.toBoard([0, 0]);
    const [toX, toY] = camera.toBoard([camera.width, camera.height]);
    const [top, bottom] = [Math.max(Math.floor(fromY), 0), Math.min(Math.ceil(toY), this.rows)];
    const left = Math.max(Math.floor((fromX - bottom * this.shear) / this.aspect), 0);
    const right = Math.min(Math.ceil((toX - top * this.shear) / this.aspect), this.columns);
    return { left, top, right, bottom };
  }

  #drawRulers(pen, camera) {
    const number = (index, place, right, down) => {
      const [x, y] = camera.toScreen(this.centre(place));
      const away = camera.scale / 2 + 8;
      const point = [x + right * away, y + down * (away + (this.shear * camera.scale) / 3)];
      if (camera.sees(point, 0)) drawText(pen, `${index + 1}`, point, 11, 18, "quiet");
    };
    for (let column = 0; column < this.columns; column++) number(column, column, 0, -1);
    for (let row = 0; row < this.rows; row++) number(row, row * this.columns, -1, 0);
  }

  #drawTile(pen, camera, scene, place) {
    const { scale } = camera;
    const mark = scene.marks[place];
    const { ground, ink } = LOOKS[mark];
    const [x, y] = camera.toScreen(this.centre(place));
    const gap = Math.max(1, scale * 0.06);
    const [width, height] = [scale * this.aspect - gap, scale - gap];
    pen.fillStyle = colour(ground);
    if (scale < LEGIBLE) pen.fillRect(x - width / 2, y - height / 2, width, height);
    else {
      pen.beginPath();
      this.outline(pen, camera, place);
      pen.fill();
      pen.strokeStyle = colour("line");
      pen.lineWidth = 1;
      if (mark === OUTSIDE) pen.stroke();
    }
    if (!this.written || scale < LEGIBLE) return drawSign(pen, mark, [x, y], scale * 0.26);
    if (mark === WALL) return;
    drawSign(pen, mark, [x + width / 2 - scale * 0.19, y - scale * 0.28], scale * 0.12);
    drawText(pen, scene.text(place), [x, y], scale * 0.36, width * 0.86, ink);
    if (this.caption) drawText(pen, this.caption(place), [x, y + scale / 3], scale * 0.18, width, ink);
  }

  /** The tiles in sight as an image that fits the screen, so the cost does not grow with the board. */
  #drawPixels(pen, camera, marks) {
    const { columns, size } = this;
    const { left, top, right, bottom } = this.#inSight(camera);
    const step = Math.max(1 / camera.scale, 1);
    const [width, height] = [right - left, bottom - top].map((tiles) => Math.ceil(tiles / step));
    if (width <= 0 || height <= 0) return;
    // A pixel for several tiles blends a block of four: one sample could miss a whole chessboard colour.
    const [beside, below] = step > 1 ? [1, columns] : [0, 0];
    const quarters = Uint32Array.from(LOOKS, ({ ground }) => {
      const [red, green, blue] = colour(ground).match(/\d+/g);
      return (red >> 2) | ((green >> 2) << 8) | ((blue >> 2) << 16);
    });
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let y = 0; y < height; y++) {
      const first = (top + Math.floor(y * step)) * columns + left;
      for (let x = 0, place = first; x < width && place < size; place = first + Math.floor(++x * step)) {
        const next = place + beside < size ? place + beside : place;
        const down = next + below < size ? below : 0;
        const upper = quarters[marks[place]] + quarters[marks[next]];
        const lower = quarters[marks[place + down]] + quarters[marks[next + down]];
        pixels[y * width + x] = 0xff000000 | (upper + lower);
      }
    }
    Object.assign(this.#raster, { width, height }).getContext("2d").putImageData(image, 0, 0);
    pen.save();
    pen.transform(camera.scale, 0, 0, camera.scale, camera.left, camera.top);
    pen.transform(this.aspect, 0, this.shear, 1, -this.shear / 2, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.#raster, left, top, width * step, height * step);
    pen.restore();
  }
}
