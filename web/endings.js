// The ways in which a visit ends, each with its sentence and a way on.

import { showEnding } from "./card.js";
import { settled } from "./folder.js";

/** @import { Text } from "./texts.js" */

export async function reload() {
  await settled();
  location.reload();
}

export function forgetFragment() {
  history.replaceState(null, "", location.pathname + location.search);
}

export async function openTitle() {
  forgetFragment();
  await reload();
}

/** @returns {boolean} */
export function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/**
 * @param {Text} text
 * @param {string} [detail]
 */
export function offerReload(text, detail) {
  showEnding(text, { label: "reload", act: reload }, detail);
}

/**
 * @param {Text} text
 * @param {string} [detail]
 */
export function offerTitle(text, detail) {
  showEnding(text, { label: "play", act: openTitle }, detail);
}

/** @param {string} why */
export function refuseLink(why) {
  console.error(`chainfall: ${why}`);
  offerTitle("badLink", why);
}

/** @param {string} why */
export function crash(why) {
  console.error(`chainfall: ${why}`);
  if (hasWebGl2()) showEnding("crashed", { label: "reload", act: openTitle }, why);
  else offerReload("noGraphics");
}
