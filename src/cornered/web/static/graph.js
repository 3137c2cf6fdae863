// Draws a graph at the coordinates that the server laid out.

import { LOOKS, colour, drawDisc, drawSign, drawText, traceArrow } from "./marks.js";

const RADIUS = 0.34;
const [LEAST_SPREAD, MOST_SPREAD] = [1.7, 12]; // the length of a usual edge
const SAMPLE = 200;
const BORDER = 0.8;
const LEGIBLE = 24;
const INSIDE = 3; // the longest label that is written inside its vertex

/** Enough that most vertices of a dense graph stand clear of their nearest neighbour. */
function spreadFor(points) {
  const gapFrom = (point) => {
    const gapTo = ([x, y]) => Math.hypot(x - point[0], y - point[1]) || Infinity;
    return Math.min(...points.map(gapTo));
  };
  const gaps = Float64Array.from(points.slice(0, SAMPLE), gapFrom).sort();
  return Math.min(Math.max(1 / (gaps[gaps.length >> 2] ?? 1), LEAST_SPREAD), MOST_SPREAD);
}

export class GraphView {
  written = true;

  /** The layout is wider than it is tall, so on a tall screen it is turned. */
  constructor({ points, edges, directed }, isTall) {
    Object.assign(this, { size: points.length, edges, directed });
    const spread = spreadFor(points);
    this.points = points.map(([x, y]) => (isTall ? [y, x] : [x, y]).map((at) => at * spread + BORDER));
    this.extent = [0, 1].map((axis) => Math.max(0, ...this.points.map((point) => point[axis])) + BORDER);
  }

  centre(place) {
    return this.points[place];
  }

  placeAt([x, y]) {
    let [nearest, least] = [null, 0.3];
    for (let place = 0; place < this.size; place++) {
      const squared = (this.points[place][0] - x) ** 2 + (this.points[place][1] - y) ** 2;
      if (squared < least) [nearest, least] = [place, squared];
    }
    return nearest;
  }

  /** The arrow keys go through the vertices in order, so that none is out of their reach. */
  step(place, right, down) {
    return (place + right + down + this.size) % this.size;
  }

  outline(pen, camera, place) {
    pen.arc(...camera.toScreen(this.centre(place)), Math.max(RADIUS * camera.scale, 5), 0, 2 * Math.PI);
  }

  draw(pen, camera, scene) {
    this.#drawEdges(pen, camera);
    for (let place = 0; place < this.size; place++) {
      const point = camera.toScreen(this.centre(place));
      if (camera.sees(point, camera.scale)) this.#drawVertex(pen, camera.scale, scene, place, point);
    }
  }

  #drawEdges(pen, camera) {
    const { scale } = camera;
    const radius = RADIUS * scale;
    pen.strokeStyle = colour("edge");
    pen.lineWidth = scale < LEGIBLE ? 0.5 : Math.max(scale / 45, 1);
    for (let index = 0; index < this.edges.length; index += 2) {
      const [from, to] = [index, index + 1].map((end) => camera.toScreen(this.centre(this.edges[end])));
      if (!camera.sees(from, Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) + scale)) continue;
      pen.beginPath();
      if (this.edges[index] !== this.edges[index + 1]) {
        traceArrow(pen, from, to, radius + pen.lineWidth, this.directed ? radius / 2.2 : 0);
      } else pen.arc(from[0] - 0.8 * radius, from[1] - 0.8 * radius, 0.6 * radius, 0, 2 * Math.PI);
      pen.stroke();
    }
  }

  #drawVertex(pen, scale, scene, place, [x, y]) {
    const mark = scene.marks[place];
    const { ground, ink, sign } = LOOKS[mark];
    const radius = Math.max(RADIUS * scale, 1.5);
    if (radius < 3) {
      pen.fillStyle = colour(sign ? ground : "edge");
      return pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    }
    drawDisc(pen, [x, y], radius, ground, "edge", 1);
    if (scale < LEGIBLE) return drawSign(pen, mark, [x, y], 0.6 * radius);
    const text = scene.text(place);
    if (text.length > INSIDE) {
      drawSign(pen, mark, [x, y], 0.55 * radius);
      return drawText(pen, text, [x, y + 1.5 * radius], Math.max(0.6 * radius, 11), 1.6 * scale, "ink", true);
    }
    drawText(pen, text, [x, y], 0.9 * radius, 1.6 * radius, ink);
    const badge = [x + 0.8 * radius, y - 0.8 * radius];
    if (sign) drawDisc(pen, badge, 0.42 * radius, ground, "card", 1.5);
    drawSign(pen, mark, badge, 0.3 * radius);
  }
}
