// What is drawn over the places: pairs, a path, the token and the cursor.

import { colour, drawDisc, traceArrow } from "./marks.js";

/** The legend's entries for these layers. Each draws one link between two points, on tiles of size `scale`. */
export const LINKS = {
  pair: (pen, from, to, scale, gap) => drawLink(pen, from, to, "pair", Math.max(scale * 0.15, 1), gap, 0),
  path: (pen, from, to, scale, gap) => drawLink(pen, from, to, "path", Math.max(scale * 0.06, 2), gap, scale * 0.16),
};

function drawLink(pen, from, to, ink, width, gap, head) {
  pen.beginPath();
  traceArrow(pen, from, to, gap, head);
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = colour(ink);
  pen.lineWidth = width;
  pen.stroke();
}

export function drawToken(pen, point, radius) {
  drawDisc(pen, point, radius, "path", "card", radius / 4);
}

function drawOutline(pen, camera, view, place, ink, width) {
  pen.beginPath();
  view.outline(pen, camera, place);
  pen.strokeStyle = colour(ink);
  pen.lineWidth = width;
  pen.stroke();
}

export function drawOverlay(pen, camera, view, { pairs = [], path = [], token = null }, cursor) {
  const { scale } = camera;
  const at = (place) => camera.toScreen(view.centre(place));
  const drawLinks = (draw, places, stride, gap) => {
    for (let index = 0; index + 1 < places.length; index += stride) {
      const [from, to] = [at(places[index]), at(places[index + 1])];
      if (camera.sees(from, scale) || camera.sees(to, scale)) draw(pen, from, to, scale, gap * scale);
    }
  };
  if (scale >= 5) drawLinks(LINKS.pair, pairs, 2, view.written ? 0.38 : 0.2);
  drawLinks(LINKS.path, path, 1, view.written ? 0.36 : 0.14);
  if (token !== null && view.written) drawOutline(pen, camera, view, token, "path", Math.max(scale / 12, 3));
  else if (token !== null) drawToken(pen, at(token), Math.max(scale * 0.27, 6));
  if (cursor === null) return;
  drawOutline(pen, camera, view, cursor, "card", 7);
  drawOutline(pen, camera, view, cursor, "accent", 3);
}
