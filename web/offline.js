// Fetching the game, and keeping it for a visit with no network.

const { version = "", size = "" } = document.body.dataset;
const page = new URL("..", import.meta.url);
/** As in service-worker.js. */
const CACHE = `chainfall ${page.pathname} ${version}`;
/** It is gzipped, as a plain server would not do that. The name keeps others from saying that they have. */
const GAME = new URL("game.bin", import.meta.url);

/**
 * Downloads, inflates and compiles the game, all at once.
 * @param {(fraction: number) => void} progress
 * @returns {Promise<{ module: WebAssembly.Module, parts: BlobPart[] }>}
 */
export async function fetchGame(progress) {
  const response = await fetch(GAME);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  /** @type {BlobPart[]} */
  const parts = [];
  let received = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array<ArrayBuffer>} */ part, next) {
      parts.push(part);
      progress((received += part.length) / Number(size));
      next.enqueue(part);
    },
  });
  const wasm = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
  return { module, parts };
}

/**
 * Hands the service worker the game as it was downloaded, so that it fetches only the small files.
 * @param {BlobPart[]} parts
 */
export async function keepForOffline(parts) {
  try {
    const cache = await caches.open(CACHE);
    if (!(await cache.match(GAME))) await cache.put(GAME, new Response(new Blob(parts)));
    await navigator.serviceWorker.register(new URL("service-worker.js", page));
    // Only an installed game asks, as some browsers put the question to the player.
    if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
  } catch (error) {
    console.info("chainfall: this visit is not kept for offline play:", String(error));
  }
}
