// Keeps the work through a reload. It lies in the tab's own storage, which a duplicated tab gets a copy of,
// and which no other tab can touch. A new tab starts from the board that was saved last.
//
// A large source does not fit there, so it goes into a database under a key that is never used again.

import { newestWithin, newId, newSession, sourceText } from "./session.js";

const LARGE = 500_000; // characters
const KEPT_MILLISECONDS = 90 * 24 * 60 * 60 * 1000; // since a large source was written or read
const STORE = "sources";

/** @type {{ source: Source, key: string, isOurs: boolean } | null} The large source that was stored last. */
let stored = null;
/** @type {Promise<IDBDatabase> | null} */
let database = null;
let [saves, lastSaved] = [0, 0];

/** Whether the newest work is still on its way into the database. */
export const isStoring = () => lastSaved < saves;

/** @template Result @param {IDBTransactionMode} mode
 * @param {(sources: IDBObjectStore) => IDBRequest<Result>} act @returns {Promise<Result>} */
async function transact(mode, act) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("cornered-sources");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await database).transaction(STORE, mode);
  const request = act(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** When a tab last read a large source; 0 if none has. Such a tab may need it again. @param {string} key */
const lastRead = (key) => Number(localStorage.getItem(`read ${key}`));

/** @param {string} key */
function forget(key) {
  localStorage.removeItem(`read ${key}`);
  return transact("readwrite", (sources) => sources.delete(key));
}

async function forgetOldSources() {
  for (const key of (await transact("readonly", (sources) => sources.getAllKeys())).map(String)) {
    if (Math.max(Number.parseInt(key, 10), lastRead(key)) < Date.now() - KEPT_MILLISECONDS) await forget(key);
  }
}

/** @param {string} key @returns {Promise<Source>} */
async function readSource(key) {
  localStorage.setItem(`read ${key}`, String(Date.now()));
  const text = await transact("readonly", (sources) => sources.get(key));
  if (!text) throw new Error("the browser no longer has this tab's board");
  stored = { source: JSON.parse(text), key, isOurs: false };
  return stored.source;
}

/** @returns {Promise<Work | null>} */
export async function loadWork() {
  const text = sessionStorage.getItem("work") ?? localStorage.getItem("work");
  if (!text) return null;
  const { sessions, drafts } = JSON.parse(text);
  /** @type {Session[]} */
  const past = [];
  for (const { source, ...rest } of sessions) {
    const whole = typeof source === "string" ? await readSource(source) : (source ?? past.at(-1)?.source);
    past.push(newSession({ ...rest, source: whole }));
  }
  return { session: /** @type {Session} */ (past.pop()), past, drafts };
}

/** A session leaves out a source that is the same as the one before.
 * @param {Work} work @param {Source | string} source the session's own, or its key */
function writeWork({ session, past, drafts }, source) {
  const kept = newestWithin(past, LARGE);
  const sessions = kept.map((each, at) =>
    each.source === kept[at - 1]?.source ? { ...each, source: null } : each,
  );
  const latest = { ...session, source };
  lastSaved = saves;
  sessionStorage.setItem("work", JSON.stringify({ sessions: [...sessions, latest], drafts }));
  localStorage.setItem("work", JSON.stringify({ sessions: [latest], drafts: {} }));
}

/** A small board is saved before this returns. @param {Work} work */
export async function saveWork(work) {
  const { source } = work.session;
  const save = ++saves;
  if (source === stored?.source) return writeWork(work, stored.key);
  if (sourceText(source).length < LARGE) return writeWork(work, source);
  const key = newId();
  await transact("readwrite", (sources) => sources.put(sourceText(source), key));
  if (save !== saves) return forget(key);
  const older = stored;
  stored = { source, key, isOurs: true };
  writeWork(work, key);
  if (older?.isOurs && !lastRead(older.key)) await forget(older.key);
  await forgetOldSources();
}
