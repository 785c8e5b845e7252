// A question in a real text box, which has the phone's keyboard and the browser's own menus.

import { canvas, element } from "./elements.js";
import { say } from "./texts.js";

const dialog = element("dialog", HTMLDialogElement);
const answer = element("answer", HTMLInputElement);

/**
 * @param {string} question
 * @param {string} [text] what the box starts with; without it there is no box
 * @returns {Promise<string | undefined>} the box's text, unless the player cancels
 */
export async function ask(question, text) {
  if (dialog.open) return undefined;
  element("question", HTMLElement).textContent = question;
  element("confirm", HTMLElement).textContent = say("confirm");
  element("cancel", HTMLElement).textContent = say("cancel");
  answer.hidden = text === undefined;
  answer.value = text ?? "";
  dialog.returnValue = "";
  dialog.showModal();
  answer.select();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  canvas.focus();
  return dialog.returnValue === "yes" ? answer.value : undefined;
}
