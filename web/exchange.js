// Files between the page and the device: downloads, the picker and drops.

import { warn } from "./banner.js";
import { ask } from "./dialog.js";
import { canvas } from "./elements.js";
import { say } from "./texts.js";

/** @import { StoredFile } from "./messages.js" */
/** @typedef {[name: string, file: File]} NamedFile */

const MOST_BYTES = 256 * 2 ** 20;
/** So that a drop of a whole disk is refused before all of it has been listed. */
const MOST_FILES = 50_000;
const DOWNLOAD_KEEPS_MS = 60_000;

/** @type {Map<string, StoredFile>} */
export const openedFiles = new Map();

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEEPS_MS);
}

const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });

export async function pickFiles() {
  picker.value = "";
  try {
    picker.showPicker();
  } catch {
    // It opens only just after a key or a click, and a pad's button is neither.
    if ((await ask(say("pickByHand"))) !== undefined) picker.click();
  }
}

export function acceptFiles() {
  picker.onchange = () => open(named(picker.files));
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    open(entries.some((entry) => entry.isDirectory) ? walk(entries) : named(event.dataTransfer?.files));
  });
}

/**
 * @param {FileList | null | undefined} files
 * @returns {NamedFile[]}
 */
function named(files) {
  return [...(files ?? [])].map((file) => [file.name, file]);
}

/**
 * @param {FileSystemEntry[]} entries
 * @returns {AsyncGenerator<NamedFile>}
 */
async function* walk(entries) {
  for (const entry of entries) {
    if (entry.isFile) {
      const asFile = /** @type {FileSystemFileEntry} */ (entry);
      yield [entry.fullPath.slice(1), await new Promise((found, failed) => asFile.file(found, failed))];
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @type {() => Promise<FileSystemEntry[]>} */
    const nextBatch = () => new Promise((found, failed) => reader.readEntries(found, failed));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) yield* walk(batch);
  }
}

/** @param {Iterable<NamedFile> | AsyncIterable<NamedFile>} files */
async function open(files) {
  canvas.focus();
  /** @type {[string, StoredFile][]} */
  const read = [];
  let size = 0;
  try {
    for await (const [name, file] of files) {
      size += file.size;
      if (size > MOST_BYTES || read.length === MOST_FILES) return warn("tooLarge");
      read.push([name, { bytes: new Uint8Array(await file.arrayBuffer()), modified: file.lastModified }]);
    }
  } catch {
    return warn("unreadable");
  }
  // All in one go, so that the game sees a folder whole.
  for (const [name, file] of read) openedFiles.set(name, file);
}
