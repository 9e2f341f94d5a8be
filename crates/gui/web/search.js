// The page's end of the worker that searches. It fetches the weights and tables that the worker asks for.

/** How long a download may go without a byte, in milliseconds. */
const STALL_TIMEOUT = 15_000;

/** @type {{ module: WebAssembly.Module, offlineReady: Promise<unknown> }} */
let page;
/** @type {Record<string, (message: unknown) => void>} */
let listeners = {};
/** @type {Worker | undefined} */
let worker;

/**
 * Weights wait for `offlineReady`, so that they can be kept for offline use.
 * @param {typeof page} given
 */
export function prepare(given) {
  page = given;
}

/**
 * @param {(bytes: unknown) => void} result
 * @param {(cause: unknown) => void} noWeights
 * @param {(cause: unknown) => void} stopped
 */
export function listen(result, noWeights, stopped) {
  listeners = { result, noWeights, stopped };
}

/**
 * The worker is started by the first search, and by the next if it has stopped.
 * @param {Uint8Array} job A view of the game's memory.
 */
export function post(job) {
  (worker ??= startWorker()).postMessage({ module: page.module, job: job.slice() });
}

/** @returns {Worker} */
function startWorker() {
  const started = new Worker("worker.js", { type: "module" });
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

/**
 * Shows progress, and gives up on a server that stalls.
 * @param {string} file
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchWeights(file) {
  const box = /** @type {HTMLElement} */ (document.getElementById("download"));
  const controller = new AbortController();
  const chunks = [];
  let [bytes, stallTimer] = [0, 0];
  const advance = () => {
    box.lastElementChild?.replaceChildren(`${(bytes / 1e6).toFixed(1)} MB`);
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => controller.abort(), STALL_TIMEOUT);
  };
  // Cached files arrive too quickly to need a progress message.
  const showTimer = setTimeout(() => (box.hidden = false), 300);
  try {
    advance();
    await page.offlineReady;
    const response = await fetch(file, { signal: controller.signal });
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
    [stallTimer, showTimer].forEach(clearTimeout);
    box.hidden = true;
  }
}
