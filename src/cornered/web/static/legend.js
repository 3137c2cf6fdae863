// The legend, drawn with the same strokes as the board.

import { byId, capitalised, element } from "./dom.js";
import { LOOKS, colour, drawDisc, drawSign } from "./marks.js";
import { LINKS, drawToken } from "./overlay.js";

const SIDE = 60;
const MIDDLE = [SIDE / 2, SIDE / 2];

function swatch(look) {
  const canvas = element("canvas", { width: SIDE, height: SIDE, ariaHidden: "true" });
  const pen = canvas.getContext("2d");
  if (look === "token") drawToken(pen, MIDDLE, SIDE * 0.42);
  else if (look === "ring") drawDisc(pen, MIDDLE, SIDE * 0.38, "open", "path", SIDE / 7);
  else if (look === "pair") LINKS.pair(pen, [SIDE / 4, SIDE / 2], [(3 * SIDE) / 4, SIDE / 2], SIDE);
  else if (look === "path") LINKS.path(pen, [0, SIDE / 2], [SIDE, SIDE / 2], 2 * SIDE, 0.05);
  else {
    pen.fillStyle = colour(LOOKS[look].ground);
    pen.strokeStyle = colour("line");
    pen.lineWidth = 4;
    pen.fillRect(0, 0, SIDE, SIDE);
    pen.strokeRect(0, 0, SIDE, SIDE);
    drawSign(pen, look, MIDDLE, SIDE / 3);
  }
  return canvas;
}

/** Each entry is a mark, or [look, name] where the look is a mark, "token", "pair" or "path". */
export function showLegend(entries, ringsToken) {
  const items = entries.map((entry) => {
    const [look, name] = Array.isArray(entry) ? entry : [entry, LOOKS[entry].name];
    return element("li", {}, swatch(look === "token" && ringsToken ? "ring" : look), capitalised(name));
  });
  byId("legend").replaceChildren(...items);
}
