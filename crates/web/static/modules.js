// The modules that are fetched when they are first needed: import and export, and the search.

import { download, fetchModule, offlineReady, urlOf } from "./downloads.js";

/** @type {any} */
let transferModule;
/** @type {Worker | undefined} */
let worker;
/** @type {Record<string, (message: unknown) => void>} */
let listeners = {};

/**
 * @param {Uint8Array} job
 * @param {Uint8Array} phrases
 * @returns {Promise<Uint8Array>}
 */
export async function transfer(job, phrases) {
  transferModule ??= await offlineReady().then(() => fetchModule("transfer"));
  return transferModule.run(job, phrases);
}

/**
 * @param {(bytes: unknown) => void} result
 * @param {(cause: unknown) => void} noWeights
 * @param {(cause: unknown) => void} stopped
 */
export function listenToSearch(result, noWeights, stopped) {
  listeners = { result, noWeights, stopped };
}

/**
 * The worker is started by the first search, and by the next if it has stopped.
 * @param {Uint8Array} view A view of the game's memory.
 */
export function search(view) {
  const job = view.slice();
  if (worker) worker.postMessage({ job });
  else offlineReady().then(() => (worker ??= startWorker()).postMessage({ job }));
}

function startWorker() {
  const started = new Worker(urlOf("worker.js"), { type: "module" });
  started.onmessage = async ({ data: [kind, message] }) => {
    if (kind !== "fetch") return listeners[kind]?.(message);
    try {
      const weights = await fetchWeights(message);
      started.postMessage({ file: message, weights }, [weights]);
    } catch (error) {
      started.postMessage({ file: message, failure: error instanceof Error ? error.message : String(error) });
    }
  };
  started.onerror = (event) => {
    event.preventDefault();
    started.terminate();
    worker = undefined;
    listeners.stopped?.(event.message || "worker.js");
  };
  return started;
}

/** @param {string} file */
async function fetchWeights(file) {
  const box = /** @type {HTMLElement} */ (document.getElementById("download"));
  // Cached files arrive too quickly to need a progress message.
  const timer = setTimeout(() => (box.hidden = false), 300);
  try {
    return await download(file, (bytes) => box.lastElementChild?.replaceChildren(`${(bytes / 1e6).toFixed(1)} MB`));
  } finally {
    clearTimeout(timer);
    box.hidden = true;
  }
}
