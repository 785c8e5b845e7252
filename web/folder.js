// The player's folder in IndexedDB: a record for each file, under its path.

import { warn, withdraw } from "./banner.js";

/** @import { StoredFile } from "./messages.js" */
/** @typedef {[path: string, file: StoredFile | null]} Change `null` for a file that is gone */

const NAME = "chainfall";
const VERSION = 1;
const STORE = "files";
/** Some private modes neither open a database nor refuse to. */
const OPEN_WITHIN_MS = 10_000;
const RETRY_MS = 3000;

/**
 * What the game has yet to hear of: at first every file, and then what other tabs write.
 * @type {Map<string, StoredFile | null>}
 */
export const changedFiles = new Map();
/** @type {Map<string, StoredFile | null>} */
const unsaved = new Map();
/** @type {Set<Promise<void>>} */
const underWay = new Set();
const otherTabs = new BroadcastChannel(NAME);

/** @type {IDBDatabase | undefined} */
let database;
/** @type {number | undefined} */
let retry;
let hasWarned = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return new Promise((resolve, reject) => {
    answerTo(request).then(resolve, reject);
    setTimeout(reject, OPEN_WITHIN_MS, new Error("the database does not answer"));
  });
}

/**
 * Reads every file. If that fails nothing is ever written, so that defaults replace no one's records.
 * @returns {Promise<boolean>} whether it worked
 */
export async function openFolder() {
  otherTabs.onmessage = (/** @type {MessageEvent<Change>} */ { data: [path, file] }) => {
    changedFiles.set(path, file);
    // The other tab has built on ours, so writing ours now would undo its change.
    unsaved.delete(path);
  };
  try {
    const opened = await connect();
    const store = opened.transaction(STORE).objectStore(STORE);
    const [paths, files] = await Promise.all([answerTo(store.getAllKeys()), answerTo(store.getAll())]);
    paths.map(String).forEach((path, index) => changedFiles.has(path) || changedFiles.set(path, files[index]));
    database = opened;
    return true;
  } catch (error) {
    console.warn("chainfall: nothing can be stored:", error);
    otherTabs.onmessage = null;
    return false;
  }
}

/** @param {Change} change */
export function changeFile(...change) {
  if (!database) return;
  unsaved.set(...change);
  otherTabs.postMessage(change);
  save(change);
}

/** Resolves once every change so far has been stored or has failed. */
export async function settled() {
  await Promise.all(underWay);
}

/**
 * Each file has a transaction of its own, so that one which does not fit holds up no other.
 * @param {IDBDatabase} into
 * @param {Change} change
 * @returns {Promise<unknown>}
 */
function write(into, [path, file]) {
  return new Promise((resolve, reject) => {
    const transaction = into.transaction(STORE, "readwrite");
    if (file) transaction.objectStore(STORE).put(file, path);
    else transaction.objectStore(STORE).delete(path);
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    // At once, as the tab may be closing.
    transaction.commit();
  });
}

/** @param {Change} change */
function save(change) {
  if (!database) return;
  const saving = write(database, change).then(() => noteSaved(change), noteFailure);
  underWay.add(saving);
  saving.finally(() => underWay.delete(saving));
}

/** @param {Change} change */
function noteSaved([path, file]) {
  if (unsaved.get(path) === file) unsaved.delete(path);
  if (unsaved.size > 0) return;
  hasWarned = false;
  withdraw("storageFull");
}

/** @param {unknown} error */
function noteFailure(error) {
  // A phone closes the connection of a page that has been away; that is mended, not reported.
  const wasClosed = error instanceof DOMException && error.name === "InvalidStateError";
  if (!hasWarned && !wasClosed) {
    hasWarned = true;
    warn(error instanceof DOMException && error.name === "QuotaExceededError" ? "storageFull" : "storageBlocked");
  }
  retry ??= window.setTimeout(saveAgain, wasClosed ? RETRY_MS / 10 : RETRY_MS);
}

async function saveAgain() {
  const former = database;
  database = await connect().catch(() => former);
  if (database !== former) former?.close();
  retry = undefined;
  [...unsaved].forEach(save);
}
