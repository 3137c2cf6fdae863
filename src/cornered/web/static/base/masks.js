// Sets of places as bit masks, with place 0 in the lowest bit of the first byte, and their base64 text.

const CHUNK = 8192;

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let text = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK));
  }
  return btoa(text);
}

/** @param {string} encoded */
export function fromBase64(encoded) {
  const text = atob(encoded);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {Uint8Array} mask @param {number} place */
export const has = (mask, place) => ((mask[place >> 3] >> (place & 7)) & 1) === 1;

/** @param {Uint8Array} mask @param {number} place @param {boolean} member */
export function put(mask, place, member) {
  if (member) mask[place >> 3] |= 1 << (place & 7);
  else mask[place >> 3] &= ~(1 << (place & 7));
}

/** @param {number} size @param {(place: number) => boolean} isMember */
export function maskOf(size, isMember) {
  const mask = new Uint8Array(Math.ceil(size / 8));
  for (let place = 0; place < size; place++) if (isMember(place)) put(mask, place, true);
  return mask;
}

/** Set `marks[place]` to `mark` for each place in the mask; given `over`, only where that is its mark.
 * @param {Uint8Array} marks @param {Uint8Array} mask @param {number} mark */
export function stamp(marks, mask, mark, over = -1) {
  for (let index = 0; index < mask.length; index++) {
    for (let bits = mask[index]; bits; bits &= bits - 1) {
      const place = 8 * index + 31 - Math.clz32(bits & -bits);
      if (over < 0 || marks[place] === over) marks[place] = mark;
    }
  }
}

/** The first `most` places in the mask. @param {Uint8Array} mask @param {number} most */
export function members(mask, most) {
  const places = [];
  for (let index = 0; index < mask.length && places.length < most; index++) {
    if (!mask[index]) continue;
    for (let place = 8 * index; place < 8 * index + 8; place++) if (has(mask, place)) places.push(place);
  }
  return places.slice(0, most);
}

/** A set of places as the server sends it, ready for use. One that it left out is empty.
 * @returns {PlaceSet} */
export const placeSet = ({ count, mask } = { count: 0, mask: "" }) => ({ count, mask: fromBase64(mask) });
