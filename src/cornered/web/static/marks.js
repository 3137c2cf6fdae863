// How each state of a place looks. Those that matter have a sign as well as a colour.

import { element } from "./dom.js";

export const [WALL, PLAIN, WINNING, UNKNOWN, LEGAL, GOOD, BAD, USED, OUTSIDE, BARRIER, COMPONENT] =
  Array(11).keys();

// Each sign is drawn in a square from -1 to 1.
const STAR = new Path2D("M0-1 .29-.36.98-.28.47.2.6.89 0 .55-.6.89-.47.2-.98-.28-.29-.36Z");
const CROSS = new Path2D("M-.7-.45-.45-.7 0-.25.45-.7.7-.45.25 0 .7.45.45.7 0 .25-.45.7-.7.45-.25 0Z");
const DOT = new Path2D("M.5 0A.5.5 0 1 1-.5 0 .5.5 0 1 1 .5 0");
const SQUARE = new Path2D("M-.55-.55H.55V.55H-.55Z");
const QUESTION = new Path2D(
  "M-.6-.4A.6.6 0 1 1 .3.12Q.15.2.15.45H-.15Q-.15 0 .15-.14A.3.3 0 1 0-.3-.4ZM-.17.64H.17V.98H-.17Z",
);

/** By mark: its name, and the theme's colours for its ground and for what is written on it. */
export const LOOKS = [
  { name: "wall", ground: "wall", ink: "card" },
  { name: "losing start", ground: "open", ink: "ink" },
  { name: "winning start", ground: "win", ink: "on-win", sign: STAR },
  { name: "unknown", ground: "doubt-tint", ink: "ink", sign: QUESTION },
  { name: "legal move", ground: "move-tint", ink: "move", sign: DOT },
  { name: "winning move", ground: "win", ink: "on-win", sign: STAR },
  { name: "losing move", ground: "lose-tint", ink: "lose", sign: CROSS },
  { name: "used up", ground: "used", ink: "quiet" },
  { name: "out of range", ground: "card", ink: "edge" },
  { name: "barrier", ground: "barrier-tint", ink: "ink", sign: SQUARE },
  { name: "component", ground: "barrier-tint", ink: "ink", sign: DOT },
];

const colours = new Map();
export const forgetColours = () => colours.clear();

/** One of the theme's colours, as "rgb(r, g, b)". */
export function colour(name) {
  if (!colours.has(name)) {
    const probe = document.body.appendChild(element("i", { hidden: true }));
    probe.style.color = `var(--${name})`;
    colours.set(name, getComputedStyle(probe).color);
    probe.remove();
  }
  return colours.get(name);
}

export function drawSign(pen, mark, [x, y], radius) {
  const { sign, ink } = LOOKS[mark];
  if (!sign) return;
  pen.save();
  pen.transform(radius, 0, 0, radius, x, y);
  pen.fillStyle = colour(ink);
  pen.fill(sign);
  pen.restore();
}

/** Text that is too wide is set smaller, and then cut short. */
export function drawText(pen, text, [x, y], size, width, ink, halo = false) {
  const shown = text.length > 28 ? `${[...text].slice(0, 27).join("")}…` : text;
  const fitted = Math.min(size, Math.max(size / 2, (1.7 * width) / shown.length));
  pen.font = `500 ${fitted}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = colour(ink);
  pen.strokeStyle = colour("card");
  pen.lineWidth = size / 3;
  pen.lineJoin = "round";
  if (halo) pen.strokeText(shown, x, y, width);
  pen.fillText(shown, x, y, width);
}

export function drawDisc(pen, [x, y], radius, fill, rim, rimWidth) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour(fill);
  pen.strokeStyle = colour(rim);
  pen.lineWidth = rimWidth;
  pen.fill();
  pen.stroke();
}

/** Add a line that stops `gap` short of both ends to the pen's path, with a head of size `head`. */
export function traceArrow(pen, [fromX, fromY], [toX, toY], gap, head) {
  const length = Math.hypot(toX - fromX, toY - fromY);
  if (length <= 2 * gap) return;
  const [across, down] = [(toX - fromX) / length, (toY - fromY) / length];
  const [x, y] = [toX - across * gap, toY - down * gap];
  pen.moveTo(fromX + across * gap, fromY + down * gap);
  pen.lineTo(x, y);
  if (!head) return;
  pen.moveTo(x - head * (across + 0.6 * down), y - head * (down - 0.6 * across));
  pen.lineTo(x, y);
  pen.lineTo(x - head * (across - 0.6 * down), y - head * (down + 0.6 * across));
}
