// The canvas: it shows a scene, and passes what the user does on it to the current mode.

import { Camera } from "./camera.js";
import { byId } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { showLegend } from "./legend.js";
import { forgetColours } from "./marks.js";
import { drawOverlay } from "./overlay.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

export class Stage {
  #canvas = byId("canvas");
  #camera = new Camera();
  #board = null;
  #view = null;
  #scene = null;
  #frame = 0;
  #keyStroke = null; // follows the cursor while Shift is held
  cursor = 0;
  /** Has `pick(place)`, and perhaps `stroke(place, hasMoved)`: a function to follow a drag, or null. */
  mode = null;

  constructor() {
    watchGestures(this.#canvas, {
      pan: (right, down) => this.#move(() => this.#camera.pan(right, down)),
      zoom: (factor, point) => this.#zoom(factor, point),
      tap: (point) => this.#pick(this.#placeAt(point)),
      stroke: (point, hasMoved) => this.#stroke(point, hasMoved),
      hover: (point) => (byId("pointed").textContent = this.#describe(point && this.#placeAt(point))),
    });
    this.#canvas.addEventListener("keydown", (event) => this.#press(event));
    for (const type of ["focus", "blur"]) this.#canvas.addEventListener(type, () => this.#redraw());
    byId("zoom-in").onclick = () => this.#zoom(ZOOMS["+"]);
    byId("zoom-out").onclick = () => this.#zoom(ZOOMS["-"]);
    byId("fit").onclick = () => this.#move(() => this.#camera.fit());
    new ResizeObserver(() => this.#resize()).observe(this.#canvas);
  }

  /** The camera stays where it is if the board keeps its outline. */
  setBoard(board) {
    const before = this.#view;
    this.#board = board;
    this.#view = board.view(this.#canvas.clientWidth / this.#canvas.clientHeight);
    this.#scene = null;
    byId("pointed").textContent = "";
    if (String(before?.extent) !== String(this.#view.extent)) this.#camera.fit(this.#view.extent);
    if (this.cursor >= board.size) this.cursor = 0;
  }

  /** A scene has `marks`, `text(place)`, `state(place)` and `legend`, and may have layers for the overlay. */
  show(scene) {
    if (String(scene.legend) !== String(this.#scene?.legend)) showLegend(scene.legend, this.#view.written);
    this.#scene = scene;
    this.#redraw();
  }

  recolour() {
    forgetColours();
    if (this.#scene) showLegend(this.#scene.legend, this.#view.written);
    this.#redraw();
  }

  reveal(place) {
    this.cursor = place;
    this.#move(() => this.#camera.reveal(this.#view.centre(place), this.#view.written ? 40 : 24));
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    Object.assign(this.#camera, { width, height });
    Object.assign(this.#canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    if (this.#camera.fitted) this.#camera.fit();
    this.#draw();
  }

  #move(change) {
    change();
    this.#redraw();
  }

  #zoom(factor, point) {
    this.#move(() => this.#camera.zoom(factor, point));
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    if (!this.#scene) return;
    const pen = this.#canvas.getContext("2d");
    pen.reset();
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.#view.draw(pen, this.#camera, this.#scene);
    const showsCursor = this.#board.size && this.#canvas.matches(":focus-visible");
    drawOverlay(pen, this.#camera, this.#view, this.#scene, showsCursor ? this.cursor : null);
    // The benchmark and the tests wait for this.
    this.#canvas.dispatchEvent(new CustomEvent("painted", { detail: { settled: !this.#scene.stale } }));
  }

  #placeAt(point) {
    return this.#scene ? this.#view.placeAt(this.#camera.toBoard(point)) : null;
  }

  #describe(place) {
    if (place === null) return "";
    return [this.#board.name(place), this.#scene.state(place)].filter(Boolean).join(": ");
  }

  #pick(place) {
    if (place === null) return;
    this.cursor = place;
    this.mode.pick(place);
  }

  /** A fast drag skips places, so the straight line between its events is filled in. */
  #stroke(start, hasMoved) {
    let [from, last] = [start, this.#placeAt(start)];
    if (last === null || !this.mode.stroke) return null;
    const follow = this.mode.stroke((this.cursor = last), hasMoved);
    return follow && ((to) => {
      const steps = Math.ceil((2 * Math.hypot(to[0] - from[0], to[1] - from[1])) / this.#camera.scale);
      const places = [];
      for (let step = 1; step <= steps; step++) {
        const place = this.#placeAt(from.map((value, axis) => value + ((to[axis] - value) * step) / steps));
        if (place !== null && place !== last) places.push((last = place));
      }
      from = to;
      if (places.length) follow(places);
    });
  }

  #press(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#scene || !this.#board.size) return;
    if (!(key in ARROWS && event.shiftKey)) this.#keyStroke = null;
    if (key in ARROWS) this.#walk(ARROWS[key], event.shiftKey);
    else if (key in ZOOMS) this.#zoom(ZOOMS[key]);
    else if (key === "0") byId("fit").click();
    else if (key === "Enter" || key === " ") this.#pick(this.cursor);
    else return;
    event.preventDefault();
  }

  #walk(direction, dragging) {
    if (dragging) this.#keyStroke ??= this.mode.stroke?.(this.cursor, true);
    this.reveal(this.#view.step(this.cursor, ...direction));
    this.#keyStroke?.([this.cursor]);
    byId("spoken").textContent = byId("pointed").textContent = this.#describe(this.cursor);
  }
}
