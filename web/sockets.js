// The game's WebSockets, by number. crates/play/relay/src/socket/browser.rs declares the same calls.

import { wake, wakeToClose } from "./background.js";

/**
 * @typedef {boolean | string | Uint8Array} SocketEvent a message, or whether it is open from now on
 * @typedef {{ socket: WebSocket, events: SocketEvent[], maxBacklog: number, lastWords: string }} Line
 */

/** The game takes each as it comes, unless it has stopped. */
const MAX_EVENTS = 1024;

/** @type {Map<number, Line>} */
const lines = new Map();
let lastId = 0;

/**
 * A browser may take minutes to admit that a socket has closed, so the game is told at once.
 * @param {Line} line
 */
function hangUp({ socket, events }) {
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  events.push(false);
}

/**
 * @param {number} id
 * @param {string | Uint8Array} message
 */
function send(id, message) {
  const line = lines.get(id);
  if (line?.socket.readyState !== WebSocket.OPEN) return;
  if (line.socket.bufferedAmount > line.maxBacklog) hangUp(line);
  else line.socket.send(message);
}

// A page that is only put aside may come back to its place.
window.addEventListener("pagehide", ({ persisted }) => {
  if (persisted) return;
  wakeToClose();
  for (const [id, { lastWords }] of lines) send(id, lastWords);
});

export const socketCalls = {
  /**
   * @param {string} url
   * @param {number} maxMessage
   * @param {number} maxBacklog
   * @param {string} lastWords for when the page closes
   * @returns {number} its id
   */
  open_socket(url, maxMessage, maxBacklog, lastWords) {
    const id = ++lastId;
    let socket;
    try {
      socket = new WebSocket(url);
    } catch {
      // Such as a plain one from a secure page. With no line, it reads as closed.
      return id;
    }
    /** @type {Line} */
    const line = { socket, events: [], maxBacklog, lastWords };
    const tell = (/** @type {SocketEvent} */ event) => {
      const isTooLong = typeof event !== "boolean" && event.length > maxMessage;
      if (isTooLong || line.events.length >= MAX_EVENTS) hangUp(line);
      else line.events.push(event);
      wake();
    };
    socket.binaryType = "arraybuffer";
    socket.onopen = () => tell(true);
    socket.onmessage = ({ data }) => tell(typeof data === "string" ? data : new Uint8Array(data));
    socket.onclose = () => tell(false);
    lines.set(id, line);
    return id;
  },
  next_socket_event: (/** @type {number} */ id) => lines.has(id) && lines.get(id)?.events.shift(),
  send_text: send,
  send_bytes: send,
  /** @param {number} id */
  close_socket(id) {
    const line = lines.get(id);
    if (line) hangUp(line);
    lines.delete(id);
  },
};
