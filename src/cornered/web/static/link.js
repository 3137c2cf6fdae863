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

/** The session in the page's address, or null. It is taken out, so that a reload keeps later edits. */
export function takeLinkedSession() {
  const { hash, pathname } = location;
  if (!hash.startsWith(PREFIX)) return null;
  history.replaceState(null, "", pathname);
  try {
    return JSON.parse(new TextDecoder().decode(fromBase64(decodeURIComponent(hash.slice(PREFIX.length)))));
  } catch {
    throw new Error("this link is damaged or cut short");
  }
}
