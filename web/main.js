// From the title card to the game's first frame.

import { warn } from "./banner.js";
import { hideCard, showProgress } from "./card.js";
import { canvas, element } from "./elements.js";
import { crash, hasWebGl2, offerReload, refuseLink, reload } from "./endings.js";
import { acceptFiles } from "./exchange.js";
import { openFolder } from "./folder.js";
import { wordsOf } from "./fragment.js";
import init from "./game.js";
import { createHost } from "./host.js";
import { shareInput } from "./keys.js";
import { expectLeaving } from "./leave.js";
import { fetchGame, keepForOffline } from "./offline.js";
import { sound } from "./sound.js";
import { say, setLanguage } from "./texts.js";
import { watch } from "./watch.js";
import { setWorkersGame } from "./workers.js";

/** Bevy's first frames lay out and compile, and show nothing. */
const BLANK_FRAMES = 3;

/** @returns {boolean} */
function hasVectors() {
  // A module that declares one type: a function that returns a 128-bit vector.
  return WebAssembly.validate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123));
}

/** @param {boolean} canStore */
function showGame(canStore) {
  hideCard();
    canvas.focus();
  performance.mark("chainfall-shown");
  if (!canStore) warn("storageBlocked");
}

/** @param {string[]} words */
async function start(words) {
  const opening = openFolder();
  const game = await fetchGame((fraction) => showProgress("loading", fraction)).catch((error) => {
    console.error("chainfall: the download failed:", error);
    offerReload("noDownload");
  });
  if (!game) return;
  showProgress("starting", 1);
  const canStore = await opening;
  let frames = 0;
  const chainfallHost = createHost(words, () => ++frames === BLANK_FRAMES && showGame(canStore));
  Object.assign(globalThis, { chainfallHost, chainfallSound: sound, chainfall: watch });
  setWorkersGame(game.module);
  shareInput();
  acceptFiles();
  canvas.addEventListener("webglcontextlost", () => offerReload("lostGraphics"));
  // Such as running out of memory, which is no panic and so calls no hook.
  window.addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(String(error)));
  keepForOffline(game.parts);
  await init({ module_or_path: game.module }).catch(expectLeaving);
}

function main() {
  element("stalled", HTMLElement).remove();
  setLanguage(navigator.language);
  showProgress("loading", 0);
  window.addEventListener("hashchange", reload);
  // A page that comes back from the history has missed what other tabs wrote.
  window.addEventListener("pageshow", (event) => event.persisted && reload());

  if (!("WebAssembly" in window && "DecompressionStream" in window && hasVectors())) return offerReload("oldBrowser");
  let words;
  try {
    words = wordsOf(location.hash);
  } catch {
    return refuseLink(say("badEncoding"));
  }
  // Some commands draw nothing. Those that do are refused later, when they fail.
  if (words.length === 0 && !hasWebGl2()) return offerReload("noGraphics");
  start(words).catch((error) => crash(String(error)));
}

main();
