// Small helpers for the page's elements. Users' text only ever goes in as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const counted = (count, noun, nouns = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : nouns}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const optionsFor = (names) => names.map((name) => new Option(capitalised(name), name));

/** Show a value in a field, unless the user is in the middle of typing there. */
export function fill(id, value) {
  const field = byId(id);
  const isTyping = field === document.activeElement && field.value !== field.defaultValue;
  field.defaultValue = value;
  if (!isTyping) field.value = value;
}

/** Call `handler` with a field's new value, if the field finds it valid. */
export function onValue(id, handler) {
  const field = byId(id);
  field.addEventListener("change", () => field.reportValidity() && handler(field.value));
}
