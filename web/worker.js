// A second copy of the game, with no window. It runs errands, or the command of a link.

import { takeNext, takenFile } from "./file-queue.js";
import init, { functionTable } from "./game.js";
import { expectLeaving, leave } from "./leave.js";

/** @import { Order, Report } from "./messages.js" */

/**
 * @param {Report} message
 * @param {Transferable[]} [transfer]
 */
function report(message, transfer = []) {
  self.postMessage(message, { transfer });
}

/** @type {Uint8Array | undefined} */
let errand;
let started = Promise.resolve();

/** @param {Extract<Order, { kind: "start" }>} order */
async function start({ module, words, files }) {
  Object.assign(globalThis, {
    chainfallHost: {
      ...takenFile,
      leave,
      arguments: () => words,
      is_worker: () => true,
      next_changed_file: () => takeNext(files),
      print: (/** @type {string} */ text) => report({ kind: "print", text }),
      tell: (/** @type {string} */ text) => report({ kind: "tell", text }),
      fail: (/** @type {string} */ text) => report({ kind: "fail", text }),
      crash: (/** @type {string} */ text) => report({ kind: "crash", text }),
      take_errand: () => errand,
      send_result(/** @type {Uint8Array} */ view) {
        const bytes = view.slice();
        report({ kind: "result", bytes }, [bytes.buffer]);
      },
    },
  });
  await init({ module_or_path: module }).catch(expectLeaving);
  if (words) report({ kind: "done" });
}

self.onmessage = async (/** @type {MessageEvent<Order>} */ { data: order }) => {
  try {
    if (order.kind === "start") return await (started = start(order));
    await started;
    errand = order.bytes;
    functionTable().get(order.entry)();
    report({ kind: "done" });
  } catch (error) {
    report({ kind: "crash", text: String(error) });
  }
};
