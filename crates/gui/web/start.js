// Starts the game, and the service worker that keeps it for offline use.

import * as device from "./device.js";
import * as search from "./search.js";

/**
 * Settles once the worker sees this page's requests.
 * @returns {Promise<void>}
 */
async function startWorker() {
  const workers = navigator.serviceWorker;
  const claimed = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  await workers.register("offline.js");
  if (!workers.controller) await claimed;
}

// Only a secure page has workers. The game plays without one, and does not wait long for it.
const inControl = startWorker();
const offlineReady = Promise.race([inControl.catch(() => {}), new Promise((go) => setTimeout(go, 5000))]);

/**
 * It is compiled once, for the page and for the worker that searches.
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile() {
  const response = await fetch("game2048_bg.wasm");
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // Only with that type may it be compiled as it comes.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Fetches a language's file, which the service worker then keeps for offline use.
 * @param {string} file
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchAndCache(file) {
  // On a first visit the worker may not see this request, so it is shown another.
  if (!navigator.serviceWorker?.controller) inControl.then(() => fetch(file)).catch(() => {});
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), 10_000);
  const response = await fetch(file, { signal: timeout.signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.arrayBuffer();
}

Object.assign(window, { device, fetchAndCache, offlineReady, search });

// F1 would open the browser's help too, and F6 would move the focus to its address bar.
window.addEventListener("keydown", (event) => {
  if (["F1", "F6", "F10"].includes(event.key)) event.preventDefault();
}, { capture: true });

try {
  const [module, game] = await Promise.all([compile(), import(new URL("game2048.js", import.meta.url).href)]);
  search.prepare({ module, offlineReady });
  await game.default({ module_or_path: module });
} catch (error) {
  document.getElementById("loading")?.replaceChildren(`The game could not be loaded. 游戏加载失败。 (${error})`);
}
