// The game's `main` never returns. Once it has set everything up, it leaves by this exception.

const LEAVING = new Error("the game has handed the thread back");

/** @returns {never} */
export function leave() {
  throw LEAVING;
}

/** @param {unknown} error thrown out of `main` */
export function expectLeaving(error) {
  if (error !== LEAVING) throw error;
}
