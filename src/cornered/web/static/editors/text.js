// Editing a graph or a word list: as text, or a word at a time.

import { byId, control, dialog } from "../base/dom.js";
import { fromBase64 } from "../base/masks.js";
import { Field } from "../panel/fields.js";
import { showProblem } from "../panel/status.js";
import { edited } from "../state/session.js";
import { store } from "../state/store.js";

const LONGEST_EDITED = 1_000_000;

/** A line for each word, with its reading after a tab. @param {Source} source @returns {string[]} */
const linesOf = ({ words, readings }) =>
  words.map((/** @type {string} */ word, /** @type {number} */ at) =>
    readings?.[at] ? `${word}\t${readings[at]}` : word,
  );

/** @param {string[]} lines */
function wordFields(lines) {
  const entries = lines.filter((line) => line.trim()).map((line) => line.trim().split(/\t+/));
  const readings = entries.map(([, reading]) => reading ?? "");
  return { words: entries.map(([word]) => word), readings: readings.some(Boolean) ? readings : null };
}

/** @param {Source} source @returns {string} */
function textOf(source) {
  let text = source.words ? linesOf(source).join("\n") : source.text;
  try {
    text ??= new TextDecoder("utf-8", { fatal: true }).decode(fromBase64(source.data));
  } catch {
    throw new Error("this file is not plain text, so it cannot be edited here");
  }
  if (text.length > LONGEST_EDITED) throw new Error("this board is too long to edit as text here");
  return text.replace(/\r\n?/g, "\n");
}

/** @param {(lines: string[]) => string[]} change */
const changeWords = (change) =>
  store.propose((session) => edited(session, wordFields(change(linesOf(session.source)))));

/** "漢字 (かんじ)" gives a word its reading. @param {string} text */
function addWord(text) {
  const line = text.trim().replace(/\s*[(（](.+)[)）]$/, store.session.source.readings ? "\t$1" : "$&");
  const [word] = line.split("\t");
  const isKnown = (/** @type {string} */ other) => other.toLowerCase() === word.toLowerCase();
  if (store.session.source.words.some(isKnown)) throw new Error(`“${word}” is on the list already`);
  return changeWords((lines) => [...lines, line]);
}

/** @param {string} text */
function removeWord(text) {
  const word = store.board.name(store.board.find(text));
  return changeWords((lines) => lines.filter((line) => line.split("\t")[0] !== word));
}

export function offerTextEditing() {
  const editor = dialog("text-editor");
  let original = "";
  const text = new Field("source-text", {
    waits: true,
    read: () => original,
    apply: (text) =>
      store.propose((session) =>
        edited(session, session.source.words ? wordFields(text.split("\n")) : { text, data: null }),
      ),
  });
  byId("edit-text").onclick = () => {
    try {
      original = textOf(store.session.source);
    } catch (error) {
      return showProblem(error);
    }
    text.input.value = text.draft?.text ?? original;
    editor.showModal();
  };
  byId("apply-text").onclick = async () => (await text.enter()) && editor.close();
  byId("discard-text").onclick = () => {
    text.discard();
    editor.close();
  };

  for (const [id, apply] of Object.entries({ "new-word": addWord, "old-word": removeWord })) {
    const field = new Field(id, { waits: true, apply });
    byId(`${id}-enter`).onclick = () => field.enter();
  }
  store.addEventListener("session", () => {
    const { words, readings } = store.session.source;
    byId("word-fields").hidden = !words;
    control("new-word").placeholder = readings ? "word (reading)" : "";
  });
}
