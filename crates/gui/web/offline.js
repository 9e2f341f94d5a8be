// Keeps the page for offline use, and the solver's and the languages' files once they have been fetched. Only the
// very bytes of the build are kept, since a proxy or a maintenance page answers with status 200 too.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build puts the SHA-256 of each of its files here, and a checksum of them all.
const DIGESTS = "@DIGESTS@".split(" ");
// A site may host the game under several paths.
const CACHE_PREFIX = `game2048 ${worker.registration.scope} `;
const CACHE = `${CACHE_PREFIX}@BUILD@`;
const PAGE = ["index.html", "start.js", "device.js", "search.js", "worker.js", "game2048.js", "game2048_bg.wasm", "icon.png", "manifest.json"];
const LANGUAGE_FILES = DIGESTS.map((entry) => entry.slice(entry.indexOf(":") + 1)).filter((file) => /\.(ftl|otf)$/.test(file));

/**
 * Rejects unless the response is this build's version of the file.
 * @param {string} file
 * @param {Response} response
 * @returns {Promise<void>}
 */
async function verifyAndCache(file, response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!DIGESTS.includes(`${hex}:${file}`)) throw new Error(`${file} is not from this build`);
  await (await caches.open(CACHE)).put(file, response);
}

/** @returns {Promise<void>} */
async function install() {
  // The languages in use come too, so that a new build does not leave an offline player with English.
  const isUsed = await Promise.all(LANGUAGE_FILES.map((file) => caches.match(file)));
  const files = [...PAGE, ...LANGUAGE_FILES.filter((_, index) => isUsed[index])];
  await Promise.all(files.map(async (file) => verifyAndCache(file, await fetch(file, { cache: "no-cache" }))));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function respond(event) {
  const url = event.request.url.split(/[?#]/)[0];
  const cache = await caches.open(CACHE);
  const cached = await cache.match(url === worker.registration.scope ? "index.html" : url);
  // A server may redirect index.html to its folder, and a browser refuses to open such an answer.
  if (cached) return new Response(cached.body, cached);
  if (!/\.(weights|table|ftl|otf)$/.test(url)) return fetch(event.request);
  // Past the browser's own cache, where this would wait behind a request that was never answered.
  const response = await fetch(url, { cache: "no-store" });
  // With no room to keep them, they still serve for this visit.
  event.waitUntil(verifyAndCache(url.slice(url.lastIndexOf("/") + 1), response.clone()).catch(() => {}));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event));
});
