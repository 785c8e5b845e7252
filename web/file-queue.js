// Files on their way into the game, which takes a name and then the bytes, as calls pass one value.

/** @import { StoredFile } from "./messages.js" */

/** @type {StoredFile | null} */
let current = null;

/**
 * @param {Map<string, StoredFile | null>} queue
 * @returns {string | undefined} the name of its first file, which is taken out of it
 */
export function takeNext(queue) {
  for (const [name, file] of queue) {
    queue.delete(name);
    current = file;
    return name;
  }
  current = null;
  return undefined;
}

/** The host's calls about the file that was last taken. */
export const takenFile = {
  file_bytes: () => current?.bytes,
  file_modified: () => current?.modified ?? 0,
};
