// Keeps each tab's session through a reload. A new tab starts from the session that was saved last.

const STORE = "sessions";
const TABS_KEPT = 12;

const tab = (sessionStorage.tab ??= `${Date.now()}-${Math.random()}`);
let database = null;
let savedSource = null;

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const recentTabs = () => JSON.parse(localStorage.tabs ?? "[]");

export async function loadSession() {
  const opening = indexedDB.open("cornered");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  database = await finished(opening);
  const store = database.transaction(STORE).objectStore(STORE);
  const owner = recentTabs().includes(tab) ? tab : recentTabs()[0];
  if (!owner) return null;
  const read = (part) => finished(store.get([owner, part]));
  const [source, rest] = await Promise.all([read("source"), read("rest")]);
  return source ? { ...rest, source } : null;
}

/** The source may be megabytes, so it is written only when it has changed. */
export function saveSession({ source, ...rest }, onFailure) {
  if (!database) return;
  const transaction = database.transaction(STORE, "readwrite");
  const store = transaction.objectStore(STORE);
  if (source !== savedSource) store.put(source, [tab, "source"]);
  store.put(rest, [tab, "rest"]);
  savedSource = source;
  const tabs = [tab, ...recentTabs().filter((other) => other !== tab)];
  for (const old of tabs.splice(TABS_KEPT)) store.delete(IDBKeyRange.bound([old], [old, []]));
  localStorage.tabs = JSON.stringify(tabs);
  transaction.onabort = () => {
    savedSource = null;
    onFailure(new Error("the browser has no room to keep this board through a reload: export it"));
  };
  transaction.commit();
}
