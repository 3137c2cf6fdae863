// Which part of the board is on screen. Its point (x, y) is at (left + x * scale, top + y * scale).

const MARGIN = 24;
const LARGEST_FIT = 96;
const LARGEST = 220;

export class Camera {
  left = 0;
  top = 0;
  scale = 1;
  width = 1;
  height = 1;
  fitted = true; // until the user pans or zooms
  /** @type {Point} */
  #extent = [1, 1];

  get #fitScale() {
    const [across, down] = this.#extent;
    const margin = this.width < 500 ? 1.75 * MARGIN : 2.5 * MARGIN;
    const [width, height] = [this.width, this.height].map((side) => Math.max(side - margin, 1));
    return Math.min(width / across, height / down, LARGEST_FIT);
  }

  fit(extent = this.#extent) {
    this.#extent = extent;
    this.scale = this.#fitScale;
    this.left = (this.width - extent[0] * this.scale) / 2;
    this.top = (this.height - extent[1] * this.scale) / 2;
    this.fitted = true;
  }

  /** Some of the board always stays in sight. @param {number} right @param {number} down */
  pan(right, down) {
    /** @type {(value: number, size: number, room: number) => number} */
    const within = (value, size, room) => Math.max(2 * MARGIN - size, Math.min(value, room - 2 * MARGIN));
    this.left = within(this.left + right, this.#extent[0] * this.scale, this.width);
    this.top = within(this.top + down, this.#extent[1] * this.scale, this.height);
    this.fitted = false;
  }

  /** @param {number} factor */
  zoom(factor, [x, y] = [this.width / 2, this.height / 2]) {
    const scale = Math.max(this.#fitScale / 2, Math.min(this.scale * factor, LARGEST));
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.left - x) * growth, (this.top - y) * growth);
  }

  /** Bring a point of the board into view, at the scale `closeUp` if it is too small to make out.
   * @param {Point} point @param {number} closeUp */
  reveal(point, closeUp) {
    const isTooFar = this.scale < closeUp / 2;
    if (isTooFar) this.zoom(closeUp / this.scale);
    const [x, y] = this.toScreen(point);
    const isInSight = this.fitted || this.sees([x, y], -1.5 * Math.min(this.scale, closeUp));
    if (isTooFar || !isInSight) this.pan(this.width / 2 - x, this.height / 2 - y);
  }

  /** @param {Point} point @param {number} slack */
  sees([x, y], slack) {
    return x > -slack && y > -slack && x < this.width + slack && y < this.height + slack;
  }

  /** @param {Point} point @returns {Point} */
  toScreen([x, y]) {
    return [this.left + x * this.scale, this.top + y * this.scale];
  }

  /** @param {Point} point @returns {Point} */
  toBoard([x, y]) {
    return [(x - this.left) / this.scale, (y - this.top) / this.scale];
  }
}
