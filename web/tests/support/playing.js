// Two ways through the same evening: by keys, and by touch.

import { setTimeout as sleep } from "node:timers/promises";

import { until } from "./tab.js";

export const byKeys = {
  /** Each step is a label and the keys that reach it from where the focus starts. */
  go: (tab, _label, ...keys) => tab.press(...keys),
  async playPiece(tab) {
    await tab.page.keyboard.down("ArrowDown");
    await tab.screen(6);
    await tab.page.keyboard.up("ArrowDown");
  },
};

export const byTouch = {
  go: (tab, label) => tab.choose(label),
  async playPiece(tab) {
    await tab.stroke([[195, 250], [195, 350], [195, 500]], { atOnce: true });
    // With no pause, six flicks can end a round before the CPU has placed a piece.
    await sleep(500);
  },
};

/** Drops pieces down the middle until the round is lost, and gives its result line. */
export async function loseRound(tab, player) {
  const earlier = tab.results.length;
  await tab.reaches("game");
  const result = await until("the round's end", async () => tab.results[earlier] ?? void (await player.playPiece(tab)));
  await tab.reaches("results");
  return result;
}
