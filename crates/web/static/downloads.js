// Fetches the files of this build, and has the service worker keep them for offline use.

/** How long a download may go without a byte, in milliseconds. */
const STALL_TIMEOUT = 15_000;

/** @type {(controlled: unknown) => void} */
let onControlled;
/** Resolves once the service worker sees this page's requests, or when there will be none. */
const controlled = new Promise((resolve) => (onControlled = resolve));
let failedImports = 0;

/** The game plays without a service worker, which only a secure page has. */
export function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!workers || workers.controller) onControlled(true);
  workers?.addEventListener("controllerchange", onControlled);
  workers?.register("offline.js").catch(onControlled);
  // Says which build this page is of, once the page before it in this tab is gone.
  setTimeout(() => workers?.controller?.postMessage(urlOf(".")), 2000);
}

/** What is fetched after this is kept for offline use. It does not wait long. */
export function offlineReady() {
  return Promise.race([controlled, new Promise((resolve) => setTimeout(resolve, 5000))]);
}

/** @param {string} file */
export function urlOf(file) {
  return new URL(file, import.meta.url).href;
}

/**
 * Fetches and starts one of the WebAssembly modules in src/bin.
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function fetchModule(name, file = fetch(urlOf(`${name}_bg.wasm`))) {
  // A browser remembers an import that has failed, and does not try that address again.
  const bindings = import(urlOf(`${name}.js${failedImports ? `?${failedImports}` : ""}`));
  const [module, response] = await Promise.all([bindings, file]).catch((error) => {
    failedImports++;
    throw error;
  });
  await module.default({ module_or_path: response });
  return module;
}

/** @param {string} file */
export function fetchPhrases(file) {
  // On a first visit the service worker does not see this request, so it is shown another.
  if (!navigator.serviceWorker?.controller) controlled.then(() => fetch(urlOf(file))).catch(() => {});
  return download(file, () => {});
}

/**
 * Gives up on a server that stalls.
 * @param {string} file
 * @param {(bytes: number) => void} onProgress
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(file, onProgress) {
  const [controller, chunks] = [new AbortController(), /** @type {BlobPart[]} */ ([])];
  let [bytes, timer] = [0, 0];
  const advance = () => {
    onProgress(bytes);
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), STALL_TIMEOUT);
  };
  try {
    advance();
    const response = await fetch(urlOf(file), { signal: controller.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; advance()) {
      chunks.push(chunk.value);
      bytes += chunk.value.length;
    }
    return await new Blob(chunks).arrayBuffer();
  } catch (error) {
    throw controller.signal.aborted ? new Error("timeout") : error;
  } finally {
    clearTimeout(timer);
  }
}
