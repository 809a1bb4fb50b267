/**
 * The visitor's own lists, graphs and lessons, which the browser keeps in IndexedDB.
 *
 * Each is a row of the store, as text, under its id: see `webviz/web/site/browser_store.py`. An id
 * is a hash of the content, so two tabs that save at once can never spoil each other's work.
 */

const DATABASE = "word-ladders";
const ROWS = "rows";

/** @type {Promise<IDBDatabase> | null} */
let database = null;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase() {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(ROWS);
  const opened = await resultOf(request);
  // The browser closes it when the site's data is cleared.
  opened.onclose = () => {
    database = null;
  };
  return opened;
}

/** @param {IDBTransactionMode} mode */
async function beginTransaction(mode) {
  database ??= openDatabase();
  return (await database).transaction(ROWS, mode, { durability: "strict" });
}

/**
 * The kept rows, apart from those with these ids, each as its id and its text.
 * @param {Set<string>} known
 * @returns {Promise<[string, string][]>}
 */
export async function rowsBesides(known) {
  const rows = (await beginTransaction("readonly")).objectStore(ROWS);
  const ids = (await resultOf(rows.getAllKeys())).map(String).filter((id) => !known.has(id));
  const texts = await Promise.all(ids.map((id) => resultOf(rows.get(id))));
  return ids.map((id, index) => [id, texts[index]]);
}

/**
 * Keeps all of these rows, or fails and keeps none.
 * @param {Record<string, string>} rows By their ids.
 */
export async function keepRows(rows) {
  const transaction = await beginTransaction("readwrite");
  for (const [id, text] of Object.entries(rows)) transaction.objectStore(ROWS).put(text, id);
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
