// What a script can see of the game, as `chainfall.readScreen()` and `chainfall.frameTimes`.

/** @typedef {{ name: string | null, texts: { text: string, x: number, y: number }[] }} Screen */

const FRAMES_KEPT = 3600;

/** @type {((screen: Screen) => void)[]} */
const readers = [];

export const watch = {
  /**
   * The milliseconds that the latest frames' systems took, drawing aside.
   * @type {number[]}
   */
  frameTimes: [],
  /** @returns {Promise<Screen>} the top screen and the menus' texts, as of the next frame */
  readScreen: () => new Promise((resolve) => readers.push(resolve)),
};

/**
 * @param {number} milliseconds
 * @returns {boolean} whether anyone waits for the screen
 */
export function noteFrame(milliseconds) {
  if (watch.frameTimes.push(milliseconds) > FRAMES_KEPT) watch.frameTimes.splice(0, FRAMES_KEPT / 2);
  return readers.length > 0;
}

/** @param {string} json */
export function describeScreen(json) {
  for (const resolve of readers.splice(0)) resolve(JSON.parse(json));
}
