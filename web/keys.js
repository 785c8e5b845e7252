// Which keys and presses are the game's, and which the browser's.

import { canvas } from "./elements.js";

/** @type {string[]} */
let kept = [];

/** @param {string[]} keys such as `F3` and `Ctrl+S`, which are the game's for now */
export function keepKeys(keys) {
  kept = keys;
}

/** @param {KeyboardEvent} event */
function shareKey(event) {
  const isChord = event.ctrlKey || event.metaKey;
  if (kept.includes(isChord ? `Ctrl+${event.key.toUpperCase()}` : event.key)) {
    event.preventDefault();
  } else if (/^F\d+$/.test(event.key)) {
    // The game would act on F11 as well, and undo what the browser does.
    event.stopImmediatePropagation();
  } else if (!isChord && !event.altKey) {
    event.preventDefault();
  }
}

export function shareInput() {
  canvas.addEventListener("keydown", shareKey, { capture: true });
  // The right button erases in the lab, and a long touch is a held button.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", () => canvas.focus());
  // Otherwise a tap ends in a click, which lands on whatever dialog the tap has opened.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // The mouse's side button is Back in the menus.
  canvas.addEventListener("mouseup", (event) => event.button === 3 && event.preventDefault());
  // A phone hides a page without taking its focus, and it is on a loss of focus that a game pauses.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) canvas.blur();
    else if (document.activeElement === document.body) canvas.focus();
  });
}
