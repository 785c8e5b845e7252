// The parts of index.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export const canvas = element("game", HTMLCanvasElement);


/** In full screen only the canvas shows. */
export function leaveFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
}
