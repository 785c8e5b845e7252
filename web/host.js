// What the game may ask of the page. crates/platform/src/host.rs declares the same calls,
// but for those of crates/play/relay/src/socket/browser.rs.
//
// Bytes come as a view of the game's memory, so what outlives a call is a copy.

import { backgroundCalls } from "./background.js";
import { showOutput, showProgress } from "./card.js";
import { copy, paste } from "./clipboard.js";
import { ask } from "./dialog.js";
import { crash, forgetFragment, offerTitle, openTitle, refuseLink } from "./endings.js";
import { download, openedFiles, pickFiles } from "./exchange.js";
import { takeNext, takenFile } from "./file-queue.js";
import { changeFile, changedFiles } from "./folder.js";
import { keepKeys } from "./keys.js";
import { leave } from "./leave.js";
import { socketCalls } from "./sockets.js";
import { setLanguage } from "./texts.js";
import { describeScreen, noteFrame } from "./watch.js";
import { errandCalls, startWorker } from "./workers.js";

/** @import { Report } from "./messages.js" */

/** @param {string} message */
function tell(message) {
  console.warn(`chainfall: ${message}`);
}

/** @param {string} text */
function print(text) {
  for (const line of text.trimEnd().split("\n")) console.log(line);
}

/** @param {Report} report from the worker that runs a link's command */
function hearCommand(report) {
  if (report.kind === "done") offerTitle("finished");
  else if (report.kind === "fail") refuseLink(report.text);
  else if (report.kind === "crash") crash(report.text);
  else if (report.kind !== "result") {
    (report.kind === "print" ? print : tell)(report.text);
    showOutput(report.text);
  }
}

/**
 * @param {string[]} words the command line
 * @param {() => void} onFrame
 */
export function createHost(words, onFrame) {
  // For a command's worker. A copy, as the game takes these in when it looks for a rule set.
  const files = new Map(changedFiles);
  /** @type {string[]} */
  const typed = [];
  /** @type {string[]} */
  const pasted = [];
  return {
    ...backgroundCalls,
    ...errandCalls,
    ...socketCalls,
    ...takenFile,
    address: () => location.origin + location.pathname,
    arguments: () => words,
    is_worker: () => false,
    run_in_worker() {
      showProgress("running", 1);
      startWorker(hearCommand, { words, files });
    },
    print,
    tell,
    fail: refuseLink,
    crash,
    leave,
    restart: openTitle,
    // So that a reload leads back to a room only while one is in it.
    note_left_room: () => void (words[0] === "join" && forgetFragment()),
    /** @param {number} milliseconds */
    frame_done(milliseconds) {
      files.clear();
      onFrame();
      return noteFrame(milliseconds);
    },
    describe_screen: describeScreen,
    set_language: setLanguage,
    is_touch_first: () => matchMedia("(pointer: coarse)").matches,
    keep_keys: keepKeys,

    /**
     * @param {string} label
     * @param {string} text
     */
    ask_text: (label, text) => ask(label, text).then((answer) => answer === undefined || typed.push(answer)),
    take_text: () => typed.shift(),
    copy,
    ask_paste: () => paste().then((text) => pasted.push(text)),
    take_pasted: () => pasted.shift(),

    download,
    pick_files: pickFiles,
    next_opened_file: () => takeNext(openedFiles),
    next_changed_file: () => takeNext(changedFiles),
    /**
     * @param {string} path
     * @param {Uint8Array} view
     */
    store_file: (path, view) => changeFile(path, { bytes: view.slice(), modified: Date.now() }),
    remove_file: (/** @type {string} */ path) => changeFile(path, null),
  };
}
