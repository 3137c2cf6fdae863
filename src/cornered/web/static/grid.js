// Draws places as tiles in reading order: the cells of a maze, a row's counters, or words.

import { LOOKS, OUTSIDE, WALL, colour, drawSign, drawText } from "./marks.js";

const DETAILED = 12; // the scale from which tiles have gaps and signs
const LEGIBLE = 20;

export class GridView {
  #raster = new OffscreenCanvas(1, 1);

  /** A tile is `aspect` wide and 1 high, and each line of them lies `shear` further right. */
  constructor({ size, columns, aspect = 1, shear = 0, written = false, caption = null }) {
    Object.assign(this, { size, columns, aspect, shear, written, caption });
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
    pen.roundRect(x - width / 2, y - height / 2, width, height, height / 9);
  }

  draw(pen, camera, scene) {
    if (camera.scale < DETAILED) return this.#drawPixels(pen, camera, scene.marks);
    const [[left, top], [right, bottom]] = [[0, 0], [camera.width, camera.height]].map((at) => camera.toBoard(at));
    for (let row = Math.max(Math.floor(top), 0); row < Math.min(bottom, this.rows); row++) {
      const [first, end] = [left, right].map((x) => (x - row * this.shear) / this.aspect);
      for (let column = Math.floor(first); column < end; column++) {
        const place = this.#place(row, column);
        if (place !== null) this.#drawTile(pen, camera, scene, place);
      }
    }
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
    drawSign(pen, mark, [x + width / 2 - scale * 0.16, y - scale * 0.3], scale * 0.12);
    drawText(pen, scene.text(place), [x, y], scale * 0.36, width * 0.86, ink);
    if (this.caption) drawText(pen, this.caption(place), [x, y + scale * 0.33], scale * 0.16, width * 0.8, ink);
  }

  /** One look-up for each pixel on screen, so the cost does not grow with the board. */
  #drawPixels(pen, { left, top, scale, width, height }, marks) {
    const { columns, rows, size, aspect, shear } = this;
    // A pixel that covers several cells blends a block of four: one sample could miss a whole chessboard colour.
    const [beside, below] = scale < 1 ? [1, columns] : [0, 0];
    const quarters = Uint32Array.from(LOOKS, ({ ground }) => {
      const [red, green, blue] = colour(ground).match(/\d+/g);
      return (red >> 2) | ((green >> 2) << 8) | ((blue >> 2) << 16);
    });
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const perPixel = 1 / (scale * aspect);
    for (let y = Math.max(Math.floor(top), 0); y < Math.min(top + rows * scale, height); y++) {
      const row = Math.max(Math.floor((y - top) / scale), 0);
      const start = left + row * shear * scale;
      const end = Math.min(start + Math.min(columns, size - row * columns) / perPixel, width);
      for (let x = Math.max(Math.floor(start), 0); x < end; x++) {
        const place = row * columns + Math.max(Math.floor((x - start) * perPixel), 0);
        const under = place + below + beside < size ? place + below : Math.max(place - beside, 0);
        const upper = quarters[marks[place]] + quarters[marks[Math.min(place + beside, size - 1)]];
        pixels[y * width + x] = 0xff000000 | (upper + quarters[marks[under]] + quarters[marks[under + beside]]);
      }
    }
    Object.assign(this.#raster, { width, height }).getContext("2d").putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.#raster, 0, 0);
  }
}
