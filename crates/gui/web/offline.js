// Keeps the page for offline use, and the solver's weights once they have been fetched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// A site may host the game under several paths. The build puts a checksum of its files here.
const FAMILY = `game2048 ${worker.registration.scope} `;
const CACHE = `${FAMILY}@BUILD@`;
const PAGE = ["index.html", "start.js", "game2048.js", "game2048_bg.wasm", "icon.png", "manifest.json"];

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(PAGE.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const url = request.url.split(/[?#]/)[0];
  const cache = await caches.open(CACHE);
  const kept = await cache.match(url === worker.registration.scope ? "index.html" : url);
  // A server may redirect index.html to its folder, and a browser refuses to open such an answer.
  if (kept) return new Response(kept.body, kept);
  if (!url.endsWith(".weights")) return fetch(request);
  const response = await fetch(url, { cache: "no-cache" });
  // With no room to keep them, they still serve for this visit.
  if (response.ok) await cache.put(url, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
