// The figure of a graph, at the coordinates that the server laid out. No two of its vertices are close.

import { LOOKS } from "./marks.js";
import {
  colour,
  distance,
  drawDisc,
  drawSign,
  drawText,
  loopAt,
  setFont,
  shortened,
  stroke,
  traceLine,
} from "./pen.js";

const SPREAD = 1.7; // the length of a usual edge
const RADIUS = 0.34;
const LARGEST_RADIUS = 30; // pixels; further zooming only parts the vertices
const LEGIBLE_RADIUS = 7;
const BORDER = 0.8;
const INSIDE = 3; // the longest text that is written inside its vertex
const LABEL_SIZE = 13;
const NEAR = 12; // pixels

export class GraphFigure {
  followsFocus = true;
  #graph;
  #room; // for text inside a vertex: none if any name is long, so that all are written alike
  #scale = 1; // of the last drawing

  /** The layout is wider than it is tall, so on a tall screen it is turned.
   * @param {import("../boards/named.js").Graph} graph @param {number} shape the canvas's width over its height */
  constructor(graph, shape) {
    this.#graph = graph;
    this.#room = graph.drawing.points.every((_, place) => graph.name(place).length <= INSIDE) ? INSIDE : 0;
    const turned = graph.drawing.points.map(([x, y]) => (shape < 1.1 ? [y, x] : [x, y]));
    /** @type {Point[]} */
    this.points = turned.map(([x, y]) => [x * SPREAD + BORDER, y * SPREAD + BORDER]);
    const far = (/** @type {number} */ axis) =>
      Math.max(0, ...this.points.map((point) => point[axis])) + BORDER;
    /** @type {Point} */
    this.extent = [far(0), far(1)];
  }

  isWritten() {
    return true;
  }

  /** @param {Camera} camera */
  span(camera) {
    return this.#radius(camera) / RADIUS;
  }

  /** @param {Camera} camera */
  #radius(camera) {
    return Math.min(Math.max(RADIUS * camera.scale, 1.5), LARGEST_RADIUS);
  }

  /** @param {number} place */
  centre(place) {
    return this.points[place];
  }

  /** @param {Point} point */
  placeAt(point) {
    /** @type {number | null} */
    let nearest = null;
    let least = Math.max(0.55, NEAR / this.#scale);
    for (const [place, other] of this.points.entries()) {
      if (distance(point, other) < least) [nearest, least] = [place, distance(point, other)];
    }
    return nearest;
  }

  /** The arrow keys go through the vertices in order, so that none is out of their reach.
   * @param {number} place @param {number} right @param {number} down */
  step(place, right, down) {
    return (place + right + down + this.points.length) % this.points.length;
  }

  /** @param {Pen} pen @param {Camera} camera @param {number} place */
  outline(pen, camera, place) {
    pen.arc(...camera.toScreen(this.centre(place)), Math.max(this.#radius(camera), 5), 0, 2 * Math.PI);
  }

  /** @param {Camera} camera @param {number} from @param {number} to @returns {Line[]} */
  route(camera, from, to) {
    const [start, end] = [camera.toScreen(this.centre(from)), camera.toScreen(this.centre(to))];
    return [from === to ? loopAt(start, this.#radius(camera)) : { from: start, to: end }];
  }

  /** The edges that the token may take stand out, as do those of the vertex in focus.
   * @param {Pen} pen @param {Camera} camera @param {Scene} scene @param {number | null} focus */
  draw(pen, camera, scene, focus) {
    const { edges, directed } = this.#graph.drawing;
    const radius = this.#radius(camera);
    /** @type {(ink: string, width: number, place?: number | null) => void} */
    const drawEdges = (ink, width, place) =>
      stroke(pen, ink, width, () => {
        for (let at = 0; at < edges.length && place !== null; at += 2) {
          if (place !== undefined && edges[at] !== place && (directed || edges[at + 1] !== place)) continue;
          const [line] = this.route(camera, edges[at], edges[at + 1]);
          const isSeen = camera.sees(line.from, distance(line.from, line.to) + 3 * radius);
          if (isSeen) traceLine(pen, line, radius + width, directed ? radius / 2.2 : 0);
        }
      });
    this.#scale = camera.scale;
    const isDense = edges.length > 400;
    pen.globalAlpha = isDense ? 0.45 : 1;
    drawEdges("edge", isDense ? 0.8 : Math.max(radius / 16, 1));
    pen.globalAlpha = 1;
    drawEdges("ink", 1.5, focus);
    drawEdges("accent", Math.max(radius / 9, 2), scene.token ?? null);
    for (const [place, point] of this.#inSight(camera)) this.#drawVertex(pen, scene, place, point, radius);
  }

  /** @param {Camera} camera @returns {[number, Point][]} */
  #inSight(camera) {
    return [...this.points.map((point) => camera.toScreen(point)).entries()].filter(([, point]) =>
      camera.sees(point, 2 * LARGEST_RADIUS),
    );
  }

  /** @param {Scene} scene @param {number} place */
  #text(scene, place) {
    const [name, inscription] = [this.#graph.name(place), this.#graph.inscription(place, scene)];
    return shortened(name) + (inscription ? ` ${scene.values ? "" : "×"}${inscription}` : "");
  }

  /** @param {Pen} pen @param {Scene} scene @param {number} place @param {Point} point @param {number} radius */
  #drawVertex(pen, scene, place, [x, y], radius) {
    const mark = scene.marks[place];
    const { ground, ink, sign } = LOOKS[mark];
    drawDisc(pen, [x, y], radius, ground, "edge", Math.min(radius / 4, 1));
    if (radius < 3) return;
    const text = this.#text(scene, place);
    if (radius < LEGIBLE_RADIUS || text.length > this.#room)
      return drawSign(pen, mark, [x, y], 0.58 * radius);
    drawText(pen, text, [x, y], Math.max(0.9 * radius, 9), 1.7 * radius, ink);
    /** @type {Point} */
    const badge = [x + 0.8 * radius, y - 0.8 * radius];
    if (sign) drawDisc(pen, badge, 0.42 * radius, ground, "card", 1.5);
    drawSign(pen, mark, badge, 0.3 * radius);
  }

  /** The names that do not fit in their vertices. One that would cover another waits for a closer zoom.
   * @param {Pen} pen @param {Camera} camera @param {Scene} scene @param {number | null} focus */
  finish(pen, camera, scene, focus) {
    const radius = this.#radius(camera);
    const isUrgent = (/** @type {number} */ place) => place === focus || place === scene.token;
    const shown = this.#inSight(camera).filter(([place]) => isUrgent(place) || radius >= LEGIBLE_RADIUS / 2);
    /** @type {number[][]} */
    const taken = [];
    setFont(pen, radius < LEGIBLE_RADIUS ? LABEL_SIZE - 2 : LABEL_SIZE);
    Object.assign(pen, { fillStyle: colour("ink"), strokeStyle: colour("card"), lineWidth: 4 });
    for (const [place, [x, middle]] of shown.sort(([a], [b]) => Number(isUrgent(b)) - Number(isUrgent(a)))) {
      const text = this.#text(scene, place);
      if (radius >= LEGIBLE_RADIUS ? text.length <= this.#room : shown.length > 150 && !isUrgent(place))
        continue;
      const [y, half] = [middle + radius + 0.75 * LABEL_SIZE, pen.measureText(text).width / 2 + 3];
      const meets = (/** @type {number[]} */ box) =>
        Math.abs(box[0] - x) < box[2] + half && Math.abs(box[1] - y) < LABEL_SIZE + 2;
      if (taken.some(meets)) continue;
      taken.push([x, y, half]);
      pen.strokeText(text, x, y);
      pen.fillText(text, x, y);
    }
  }
}
