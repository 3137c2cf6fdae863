// A session as the fragment of a link, which the browser never sends anywhere.

import { fromBase64, toBase64 } from "./masks.js";

const PREFIX = "#v1=";
const LONGEST = 8000;

/** The link, or "" if the board is too large for one. */
export function linkTo({ title, source, range, mode, start, moves, placer }) {
  const text = JSON.stringify({ title, source, range, mode, start, moves, placer });
  if (text.length > LONGEST) return "";
  const encoded = encodeURIComponent(toBase64(new TextEncoder().encode(text)));
  return location.origin + location.pathname + PREFIX + encoded;
}

/** The server checks the source, the range and the moves. */
function tidied({ title = "Board", source, range = null, mode, start, moves, placer }) {
  const oneOf = (value, ...allowed) => (allowed.includes(value) ? value : allowed[0]);
  return {
    title: String(title),
    source: { ...source },
    range,
    mode: oneOf(mode, "board", "why", "play"),
    start: Number.isInteger(start) ? start : null,
    moves: moves ?? [],
    placer: oneOf(placer, "you", "computer", "friend"),
  };
}

/** The session in the page's address, or null. It is taken out, so that a reload keeps later edits. */
export function takeLinkedSession() {
  const { hash, pathname } = location;
  if (!hash.startsWith(PREFIX)) return null;
  history.replaceState(null, "", pathname);
  try {
    const text = new TextDecoder().decode(fromBase64(decodeURIComponent(hash.slice(PREFIX.length))));
    return tidied(JSON.parse(text));
  } catch {
    throw new Error("this link is damaged or cut short");
  }
}
