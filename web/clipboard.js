// The clipboard. Browsers refuse it on plain HTTP and with no recent press, so each way has a fallback.

import { ask } from "./dialog.js";
import { say } from "./texts.js";

/** The game sees Ctrl+V a frame after the browser has pasted. */
const PASTE_KEEPS_MS = 1000;

/** @type {{ text: string, time: number } | undefined} */
let lastPaste;

document.addEventListener("paste", (event) => {
  lastPaste = { text: event.clipboardData?.getData("text/plain") ?? "", time: performance.now() };
});

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    await ask(say("copyByHand"), text);
  }
}

/** @returns {Promise<string>} */
export async function paste() {
  if (lastPaste && performance.now() - lastPaste.time < PASTE_KEEPS_MS) return lastPaste.text;
  try {
    return await navigator.clipboard.readText();
  } catch {
    return (await ask(say("pasteByHand"), "")) ?? "";
  }
}
