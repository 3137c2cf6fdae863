// What is drawn over the places: beacons on those too small to see, pairs, a path, the token and the cursor.

import { colour, drawDisc, traceArrow } from "./marks.js";

const SMALLEST_SEEN = 5;

function stroke(pen, ink, width, trace) {
  pen.beginPath();
  trace();
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = colour(ink);
  pen.lineWidth = width;
  pen.stroke();
}

/** Each draws a link between two points on screen, among places of size `scale`. */
export const LINKS = {
  pair(pen, from, to, scale) {
    const length = Math.max(Math.hypot(to[0] - from[0], to[1] - from[1]) / scale, 1); // Long ones cross.
    stroke(pen, "pair", scale * Math.max(0.5 / length, 0.1), () => traceArrow(pen, from, to, 0, 0));
  },
  /** A pair that stops short of its places, so that what is written on them stays legible. */
  bar(pen, from, to, scale, gap) {
    stroke(pen, "pair", scale * 0.2, () => traceArrow(pen, from, to, gap * scale, 0));
  },
  path(pen, from, to, scale, gap) {
    const width = Math.max(scale * 0.05, 2);
    stroke(pen, "path", width, () => traceArrow(pen, from, to, gap * scale, scale * 0.14));
  },
  /** Over the top of a row's tiles. A hop to the same place is a loop. */
  hop(pen, [fromX, fromY], [toX, toY], scale) {
    const side = (toX < fromX ? -0.15 : 0.15) * scale * (fromX === toX ? -1 : 1);
    const [from, to] = [[fromX + side, fromY - scale / 2], [toX - side, toY - scale / 2]];
    const above = ([x, y]) => [x, y - 0.65 * scale];
    stroke(pen, "path", Math.max(scale * 0.04, 2), () => {
      pen.moveTo(...from);
      pen.bezierCurveTo(...above(from), ...above(to), ...to);
      traceArrow(pen, [to[0] - side / 16, to[1] - scale / 40], to, 0, scale * 0.14);
    });
  },
};

export function drawToken(pen, point, radius) {
  drawDisc(pen, point, radius, "path", "card", radius / 5);
}

export function drawOverlay(pen, camera, view, scene, cursor) {
  const { beacons = [], pairs = [], path = [], token = null } = scene;
  const { scale } = camera;
  const at = (place) => camera.toScreen(view.centre(place));
  const outline = (place, ink, width) => stroke(pen, ink, width, () => view.outline(pen, camera, place));
  const gap = view.written ? 0.38 : 0.28;
  const drawLinks = (draw, places, stride) => {
    for (let index = 0; index + 1 < places.length; index += stride) {
      const [from, to] = [at(places[index]), at(places[index + 1])];
      if (camera.sees(from, scale) || camera.sees(to, scale)) draw(pen, from, to, scale, gap);
    }
  };
  if (scale < SMALLEST_SEEN) for (const place of beacons) drawDisc(pen, at(place), 4, "win", "on-win", 1);
  else drawLinks(view.written ? LINKS.bar : LINKS.pair, pairs, 2);
  drawLinks(view.hops ? LINKS.hop : LINKS.path, path, 1);
  if (token !== null && view.written) outline(token, "path", Math.max(scale / 14, 3));
  else if (token !== null) drawToken(pen, at(token), Math.max(scale * 0.25, 6));
  if (cursor === null) return;
  outline(cursor, "card", 7);
  outline(cursor, "accent", 3);
}
