// The title card, which covers the canvas whenever the game has nothing to show.

import { element, leaveFullScreen } from "./elements.js";
import { say } from "./texts.js";

/** @import { Text } from "./texts.js" */

const card = element("card", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const sentence = element("sentence", HTMLElement);
const output = element("output", HTMLElement);
const button = element("again", HTMLButtonElement);

let hasEnded = false;

/**
 * @param {Text} text
 * @param {number} fraction
 */
export function showProgress(text, fraction) {
  if (hasEnded) return;
  element("tagline", HTMLElement).textContent = say("tagline");
  if (sentence.textContent !== say(text)) sentence.textContent = say(text);
  progress.value = fraction;
}

/** @param {string} line */
export function showOutput(line) {
  output.hidden = false;
  output.append(`${line}\n`);
}

export function hideCard() {
  card.hidden = !hasEnded;
}

/**
 * Says why there is nothing more to see. Only the first reason is shown, as later ones follow from it.
 * @param {Text} text
 * @param {{ label: Text, act: () => void }} way what the one button does
 * @param {string} [detail]
 */
export function showEnding(text, way, detail) {
  if (hasEnded) return;
  showProgress(text, 1);
  hasEnded = true;
  if (detail) showOutput(detail);
    leaveFullScreen();
  card.hidden = button.hidden = false;
  progress.hidden = true;
  button.textContent = say(way.label);
  button.onclick = way.act;
  // A player's hands may be on the keys, and must not press the button before they have read why.
  sentence.tabIndex = -1;
  sentence.style.outline = "none";
  sentence.focus();
}
