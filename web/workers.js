// The workers, and the errands that wait for one.

import { warn } from "./banner.js";

/** @import { Order, Report } from "./messages.js" */
/**
 * @typedef {object} Errand
 * @property {Extract<Order, { kind: "errand" }>} order
 * @property {Uint8Array[]} results
 * @property {boolean} isRunning
 * @property {Worker} [worker]
 */

/** Four CPUs, a sound and a picture at once. More than there are cores, so that no CPU waits for a tune. */
const MOST_WORKERS = 6;
const MOST_IDLE = 3;
/** A worker costs more to start than a short errand does to finish. */
const ABANDONED_RUNS_MS = 500;

/** @type {Map<number, Errand>} */
const errands = new Map();
/** @type {Errand[]} */
const waiting = [];
/** @type {Worker[]} */
const idle = [];
/** @type {Map<Worker, Errand>} */
const busy = new Map();
let lastId = 0;
/** @type {WebAssembly.Module} */
let game;

/** @param {WebAssembly.Module} module */
export function setWorkersGame(module) {
  game = module;
}

/**
 * @param {(report: Report) => void} hear
 * @param {Partial<Extract<Order, { kind: "start" }>>} [command]
 * @returns {Worker}
 */
export function startWorker(hear, command) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event) => hear(event.data);
  worker.onerror = (event) => hear({ kind: "crash", text: event.message ?? "a worker could not be loaded" });
  worker.postMessage({ kind: "start", module: game, files: new Map(), ...command });
  return worker;
}

/** @returns {Worker} */
function hire() {
  const worker = startWorker((report) => {
    if (report.kind === "result") busy.get(worker)?.results.push(report.bytes);
    else if (report.kind === "done") release(worker, idle.length < MOST_IDLE || waiting.length > 0);
    else {
      console.error(`chainfall: ${report.text}`);
      warn("workerFailed");
      release(worker, false);
    }
  });
  return worker;
}

/**
 * @param {Worker} worker
 * @param {boolean} isKept
 */
function release(worker, isKept) {
  const errand = busy.get(worker);
  if (!errand) return;
  errand.isRunning = false;
  busy.delete(worker);
  if (isKept) idle.push(worker);
  else worker.terminate();
  handOut();
}

function handOut() {
  for (const errand of waiting.splice(0, MOST_WORKERS - busy.size)) {
    errand.worker = idle.pop() ?? hire();
    busy.set(errand.worker, errand);
    errand.worker.postMessage(errand.order, [errand.order.bytes.buffer]);
  }
}

/** The host's calls about errands. */
export const errandCalls = {
  /**
   * @param {number} entry
   * @param {Uint8Array} view
   */
  start_errand(entry, view) {
    /** @type {Errand} */
    const errand = { order: { kind: "errand", entry, bytes: view.slice() }, results: [], isRunning: true };
    errands.set(++lastId, errand);
    waiting.push(errand);
    handOut();
    return lastId;
  },
  next_result: (/** @type {number} */ id) => errands.get(id)?.results.shift(),
  is_running: (/** @type {number} */ id) => errands.get(id)?.isRunning ?? false,
  /** @param {number} id */
  drop_errand(id) {
    const errand = errands.get(id);
    errands.delete(id);
    if (!errand?.isRunning) return;
    const { worker } = errand;
    if (worker) setTimeout(() => errand.isRunning && release(worker, false), ABANDONED_RUNS_MS);
    else waiting.splice(waiting.indexOf(errand), 1);
  },
};
