// Dragging a row's range, and the fields that change its counters and reach.

import { byId, control, write } from "../base/dom.js";
import { wholeNumber } from "../base/wording.js";
import { Field } from "../panel/fields.js";
import { edited } from "../state/session.js";
import { store } from "../state/store.js";

const MOST_TYPED = 1000; // a longer row is edited one counter at a time

/** @param {string} text */
const countersIn = (text) => /** @type {string[]} */ (text.match(/\d+/g) ?? []);
const range = () => store.session.range ?? [0, store.board.size - 1];
const chosen = () => (store.session.chosen < store.board.size ? store.session.chosen : 0);
const isShort = () => store.board.kind === "row" && store.board.size <= MOST_TYPED;

/** @param {number} first @param {number} last @returns {Partial<Session>} */
const withRange = (first, last) => ({
  range: last - first + 1 < store.board.size ? [first, last] : null,
  start: null,
  moves: [],
});

/** The range stays if the row keeps its length. @param {string} counters */
function setCounters(counters) {
  return store.propose((session) => {
    const keepsLength = countersIn(counters).length === countersIn(session.source.counters).length;
    return { ...edited(session, { counters }), range: keepsLength ? session.range : null };
  });
}

/** @param {string} text */
function setChosenCounter(text) {
  const place = chosen();
  if (!/^\d+$/.test(text.trim())) throw new Error("give a whole number, 0 or more");
  return store.propose((session) =>
    edited(session, { counters: countersIn(session.source.counters).with(place, text).join(" ") }),
  );
}

/** An end that passes the other takes it along. @param {number} end 0 or 1 @param {string} text */
async function moveEnd(end, text) {
  if (store.pending) await store.settled; // Counters that were typed just before may have made the row longer.
  const [place, [first, last]] = [wholeNumber(text, 1, store.board.size) - 1, range()];
  store.commit(end ? withRange(Math.min(first, place), place) : withRange(place, Math.max(place, last)));
}

export class RowEditor {
  constructor() {
    new Field("counters", {
      read: () => (isShort() ? store.session.source.counters : ""),
      apply: setCounters,
    });
    new Field("counter", {
      subject: () => `${store.session.id} ${chosen()}`,
      read: () => store.board.counters?.[chosen()] ?? "",
      apply: setChosenCounter,
    });
    new Field("reach", {
      read: () => store.session.source.reach ?? "",
      apply(text) {
        const reach = wholeNumber(text, 0, Number.MAX_SAFE_INTEGER);
        return store.propose((session) => edited(session, { reach }));
      },
    });
    for (const [end, id] of ["first", "last"].entries()) {
      new Field(id, { read: () => range()[end] + 1, apply: (text) => moveEnd(end, text) });
    }
    store.addEventListener("session", () => {
      byId("all-counters").hidden = !isShort();
      write("counter-name", `Counter of place ${chosen() + 1}`);
    });
  }

  /** A tap or Enter goes on to the place's counter. @param {number} place */
  pick(place) {
    store.set({ chosen: place });
    control("counter").focus();
    control("counter").select();
  }

  /** @param {number} anchor @param {boolean} hasMoved */
  stroke(anchor, hasMoved) {
    if (!hasMoved) return null;
    const { id } = store.session;
    let isNew = true;
    return (/** @type {number[]} */ places) => {
      const [first, last] = [anchor, places[places.length - 1]].sort((one, other) => one - other);
      if (id !== store.session.id || last >= store.board.size) return;
      store[isNew ? "commit" : "set"](withRange(first, last));
      isNew = false;
    };
  }
}
