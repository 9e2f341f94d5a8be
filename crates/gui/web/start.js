// Starts the game, and the service worker that keeps it for offline use.

import * as device from "./device.js";
import * as search from "./search.js";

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

Object.assign(window, { device, offlineReady, search });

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
