// Starts the game, and the worker that keeps it for offline use.

import * as device from "./device.js";

/** How long a download may go without a byte, in milliseconds. */
const PATIENCE = 15_000;

/**
 * Settles once the worker sees this page's requests.
 * @returns {Promise<void>}
 */
async function startWorker() {
  const workers = navigator.serviceWorker;
  const inControl = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  await workers.register("offline.js");
  if (!workers.controller) await inControl;
}

// Only a secure page has workers. The game plays without one, and does not wait long for it.
const offlineReady = Promise.race([startWorker().catch(() => {}), new Promise((go) => setTimeout(go, 5000))]);

/**
 * The game calls this. It waits for the worker, so that the worker can keep them.
 * @param {string} file
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchWeights(file) {
  const box = /** @type {HTMLElement} */ (document.getElementById("download"));
  const controller = new AbortController();
  const chunks = [];
  let [bytes, silence] = [0, 0];
  const advance = () => {
    box.lastElementChild?.replaceChildren(`${(bytes / 1e6).toFixed(1)} MB`);
    clearTimeout(silence);
    silence = setTimeout(() => controller.abort(), PATIENCE);
  };
  // Those that the worker has kept come too soon to be worth a word.
  const showing = setTimeout(() => (box.hidden = false), 300);
  try {
    advance();
    await offlineReady;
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
    [silence, showing].forEach(clearTimeout);
    box.hidden = true;
  }
}

Object.assign(window, { device, offlineReady, fetchWeights });

// F1 would open the browser's help too, and F6 would move the focus to its address bar.
window.addEventListener("keydown", (event) => {
  if (["F1", "F6", "F10"].includes(event.key)) event.preventDefault();
}, { capture: true });

try {
  // Asked for at once, and not only when the script that needs it has come.
  const module_or_path = fetch("game2048_bg.wasm");
  const game = await import(new URL("game2048.js", import.meta.url).href);
  await game.default({ module_or_path });
} catch (error) {
  document.getElementById("loading")?.replaceChildren(`The game could not be loaded. 游戏加载失败。 (${error})`);
}
