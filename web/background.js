// What the game does between frames, and in a hidden tab, which has none.
//
// A hidden tab's timers are slowed to one a second or a minute, but its sockets' messages are not.

/** @type {Map<() => boolean, number>} each with its timer */
const works = new Map();
let closing = false;

/** @param {() => boolean} work */
function call(work) {
  let goesOn = false;
  try {
    goesOn = work();
  } finally {
    if (!goesOn) {
      clearInterval(works.get(work));
      works.delete(work);
    }
  }
}

export function wake() {
  for (const work of works.keys()) call(work);
}

/** Gives the game the chance to say goodbye. */
export function wakeToClose() {
  closing = true;
  wake();
}

export const backgroundCalls = {
  /**
   * @param {number} milliseconds
   * @param {() => boolean} work which says whether to go on
   */
  keep_calling: (milliseconds, work) => void works.set(work, setInterval(call, milliseconds, work)),
  is_closing: () => closing,
};
