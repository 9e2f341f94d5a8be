// Keeps the page for offline use, and its other files once they have been fetched. Only the very
// bytes of the build are kept, since a proxy or a maintenance page answers with status 200 too.
//
// Each build has a folder of its own, so a page that is open during an update never mixes two.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;

/** The SHA-256 of each file of this build, by its path. */
const DIGESTS = new Map("@DIGESTS@".split(" ").map((entry) => [entry.slice(65), entry.slice(0, 64)]));
/** These are fetched only when they are needed. */
const OPTIONAL = /\.(weights|table|ftl|txt)$|\/(search|transfer|worker)[._]/;
// A site may host the game under several paths.
const CACHE_PREFIX = `game2048 ${SCOPE} `;
const CACHE = `${CACHE_PREFIX}@BUILD@`;

const fileName = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/") + 1);

/** Caches are listed oldest first. One after this build's is that of an update which is being installed. */
async function earlierCaches() {
  const names = (await caches.keys()).filter((it) => it.startsWith(CACHE_PREFIX));
  return names.includes(CACHE) ? names.slice(0, names.indexOf(CACHE)) : names;
}

/**
 * Rejects unless the response is this build's version of the file.
 * @param {string} path
 * @param {Response} response
 */
async function verifyAndCache(path, response) {
  const bytes = await response.arrayBuffer();
  const digest = await crypto.subtle.digest("SHA-256", bytes);
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex !== DIGESTS.get(path)) throw new Error(`${path} is not from this build`);
  // The copy forgets where it came from. A module would look for its imports there.
  await (await caches.open(CACHE)).put(path, new Response(bytes, response));
}

/** A file that has not changed is copied from the build before. One that was in use is fetched again. */
async function install() {
  /** @type {Map<string, string>} */
  const earlier = new Map();
  for (const name of await earlierCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) earlier.set(fileName(url), url);
  }
  // Release 0.2 had the search, import and export in its one module.
  const isUsed = (/** @type {string} */ path) =>
    earlier.has(fileName(path)) || (earlier.has("game2048.js") && /\.(js|wasm)$/.test(path));
  const keep = async (/** @type {string} */ path) => {
    const old = await caches.match(earlier.get(fileName(path)) ?? path);
    const fetchIt = async () => verifyAndCache(path, await fetch(path, { cache: "no-cache" }));
    await (old ? verifyAndCache(path, old).catch(fetchIt) : fetchIt());
  };
  const paths = [...DIGESTS.keys()];
  await Promise.all(paths.filter((path) => !OPTIONAL.test(path)).map(keep));
  await Promise.allSettled(paths.filter((path) => OPTIONAL.test(path) && isUsed(path)).map(keep));
  await worker.skipWaiting();
}

/** An earlier build is kept for as long as another page, which may be of that build, is open. */
async function dropEarlierBuilds() {
  if ((await worker.clients.matchAll()).length > 1) return;
  await Promise.all((await earlierCaches()).map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function respond(event) {
  const url = event.request.url.split(/[?#]/)[0];
  const path = url.slice(SCOPE.length) || "index.html";
  const cached = await (DIGESTS.has(path) ? caches.match(path, { cacheName: CACHE }) : caches.match(url));
  if (cached) return cached;
  if (!DIGESTS.has(path)) return fetch(event.request);
  // Past the browser's own cache, where this would wait behind a request that was never answered.
  const response = await fetch(url, { cache: "no-store" });
  // With no room to keep it, it still serves for this visit.
  event.waitUntil(verifyAndCache(path, response.clone()).catch(() => {}));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === `${SCOPE}@BUILD@/`) event.waitUntil(dropEarlierBuilds());
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(respond(event));
});
