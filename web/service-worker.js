// Serves the game with no network.
//
// Every file of a version is in a folder named for its contents, and only the page says which folder.
// So whichever page is served, cached or fresh, its parts cannot be another version's.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");
const page = new URL("./", scope.location.href);
const PREFIX = `chainfall ${page.pathname} `;
/** On a connection that barely works, the cached version is better than a wait. */
const PAGE_WITHIN_MS = 3000;

async function install() {
  const cache = await caches.open(PREFIX + VERSION);
  await Promise.all(FILES.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
  const response = await fetch(page, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(VERSION)) throw new Error("the site changed while this version was being stored");
  await cache.put(page, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await scope.skipWaiting();
}

/** Another tab may still be playing an earlier version, and start a worker from it. */
async function dropEarlierVersions() {
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(page.href)).length > 1) return;
  // Caches are listed oldest first.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const earlier = names.slice(0, Math.max(0, names.indexOf(PREFIX + VERSION)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function freshPage(request) {
  const cached = await caches.match(page, { cacheName: PREFIX + VERSION });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!cached) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_WITHIN_MS, cached));
  const usable = fresh.then((response) => (response.status < 400 ? response : cached), () => cached);
  return Promise.race([usable, late]);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(dropEarlierVersions().then(() => scope.clients.claim())));
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = new URL(request.url).pathname.slice(page.pathname.length);
  if (request.mode === "navigate" && ["", "index.html"].includes(file)) {
    event.respondWith(freshPage(request));
  } else if (request.method === "GET" && /^[0-9a-f]{12}\//.test(file)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((cached) => cached ?? fetch(request)));
  }
});
