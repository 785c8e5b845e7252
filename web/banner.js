// A warning over a game that goes on.

import { canvas, element, leaveFullScreen } from "./elements.js";
import { say } from "./texts.js";

/** @import { Text } from "./texts.js" */

const banner = element("banner", HTMLElement);
const dismiss = element("dismiss", HTMLButtonElement);
/** Long enough to read twice. It then goes, as a player on keys or a pad has no way to its button. */
const SHOWN_MS = 20_000;

/** @type {Text | undefined} */
let shown;
/** @type {number | undefined} */
let timer;

/** @param {Text} text */
export function warn(text) {
  shown = text;
  element("warning", HTMLElement).textContent = say(text);
  dismiss.textContent = say("confirm");
    leaveFullScreen();
  banner.hidden = false;
  clearTimeout(timer);
  timer = window.setTimeout(() => withdraw(text), SHOWN_MS);
}

/** @param {Text | undefined} text */
export function withdraw(text) {
  if (text === shown) banner.hidden = true;
}

dismiss.onclick = () => {
  withdraw(shown);
  canvas.focus();
};
