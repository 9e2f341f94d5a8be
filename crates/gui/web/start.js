// Starts the game, and the worker that keeps it for offline use.

/**
 * Settles once the worker sees this page's requests, or it is plain that it will not. The game
 * waits for this before it fetches the solver's weights, so that the worker can keep them.
 * @returns {Promise<void>}
 */
async function startWorker() {
  const workers = navigator.serviceWorker;
  const inControl = new Promise((resolve) => {
    workers.addEventListener("controllerchange", resolve);
    setTimeout(resolve, workers.controller ? 0 : 5000);
  });
  await workers.register("offline.js");
  await inControl;
}

// Only a secure page has workers. The game plays without one.
Object.assign(window, { offlineReady: (async () => startWorker())().catch(() => {}) });

// F1 would open the browser's help too, and F6 would move the focus to its address bar.
window.addEventListener("keydown", (event) => {
  if (["F1", "F6", "F10"].includes(event.key)) event.preventDefault();
}, { capture: true });

try {
  const game = await import(new URL("game2048.js", import.meta.url).href);
  await game.default();
} catch (error) {
  document.getElementById("loading")?.replaceChildren(`The game could not be loaded. 游戏加载失败。 (${error})`);
}
