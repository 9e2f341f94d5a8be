// Starts the page. A new visitor plays in a first stage, which has only the engine and the board,
// until the whole game has arrived and takes over.
//
// The build puts this in index.html, so that the board is laid out while the other files arrive.

/** Holds the first stage's game until the store has it. src/browser/first_stage.rs reads its text. */
const FIRST_GAME = "game2048-first";
/** The keys of up, down, left and right. */
const MOVE_KEYS = ["ArrowUp KeyW k", "ArrowDown KeyS j", "ArrowLeft KeyA h", "ArrowRight KeyD l"];

const root = document.documentElement;
const element = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * The game plays on where storage is blocked or full, and says so once it has started.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Shows an empty board in the visitor's language and theme. The build has put those screens here. */
function showFirstScreen() {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const screens = [...document.querySelectorAll(`script[data-touch=${isTouch}]`)].flatMap((screen) => {
    const tags = String(screen.getAttribute("data-tags")).split(" ");
    return tags.map((tag) => ({ tag, lang: tags[0], html: String(screen.textContent) }));
  });
  const forLanguage = (/** @type {string} */ wanted) =>
    screens.findLast(({ tag }) => `${wanted}-`.startsWith(`${tag}-`)) ??
    screens.find(({ tag }) => tag.split("-")[0] === wanted.split("-")[0]);
  const { lang, html } = navigator.languages.map(forLanguage).find(Boolean) ?? screens[0];
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "1" : "0";
  root.lang = lang;
  root.dataset.theme = withStorage((it) => it.getItem("game2048-theme")) ?? systemTheme;
  root.dataset.motion = matchMedia("(prefers-reduced-motion: reduce)").matches ? "off" : "on";
  element("#screen").innerHTML = html;
}

/**
 * Returns a function that ends the stage, and gives its game as text.
 * @param {any} First The class of src/bin/first.rs.
 * @param {string | null | undefined} kept A game that a reload has interrupted.
 */
async function playFirstStage(First, kept) {
  const [{ patch }, { onSwipe }] = await Promise.all([import("./patch.js"), import("./swipes.js")]);
  const [seed, began, moves] = kept?.split(" ") ?? [crypto.getRandomValues(new BigUint64Array(1))[0], 0, ""].map(String);
  const [game, ended] = [new First(BigInt(seed)), new AbortController()];
  let [started, played] = [Number(began), ""];
  const text = () => `${seed} ${started} ${played}`;
  const show = () => {
    patch(element(".nudge"), game.tiles());
    for (const score of document.querySelectorAll(".scores dd")) score.textContent = game.score();
  };
  const move = (/** @type {number} */ direction) => {
    if (direction < 0 || !game.play(direction)) return;
    [started, played] = [started || Date.now(), played + direction];
    withStorage((it) => it.setItem(FIRST_GAME, text()));
    show();
  };
  const onKey = (/** @type {KeyboardEvent} */ { key, code, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey) return;
    move(MOVE_KEYS.findIndex((names) => names.split(" ").some((it) => it === key || it === code)));
  };
  [...moves].map(Number).forEach(move);
  show();
  onSwipe(move);
  addEventListener("keydown", onKey, { signal: ended.signal });
  document.querySelectorAll(".move").forEach((button, direction) => {
    button.addEventListener("click", () => move(direction), { signal: ended.signal });
  });
  Object.assign(root.dataset, { stage: "first", sound: "on" });
  return () => (ended.abort(), text());
}

/** @param {unknown} cause */
function fail(cause) {
  element("#failure").textContent = `The game could not be loaded. Reload the page. 游戏加载失败，请刷新页面。 (${cause})`;
}

try {
  const kept = withStorage((it) => it.getItem(FIRST_GAME));
  const hasGame = withStorage((it) => it.getItem("game2048/last.2048") ?? it.getItem("game2048/unplayed.2048"));
  const hasLink = /=|^#r\d\./.test(location.hash);
  const isNew = (kept || !hasGame) && !hasLink;
  const firstFile = isNew ? fetch("./first_bg.wasm") : undefined;
  // Asked for as the first begins to arrive, so that the network is never shared and never idle.
  const gameFile = Promise.allSettled([firstFile]).then(() => fetch("./game_bg.wasm"));
  const scripts = Promise.all([import("./downloads.js"), import("./swipes.js"), import("./device.js")]);
  showFirstScreen();
  const [{ fetchModule, keepOffline }, { onSwipe }] = await scripts;
  const firstStage = firstFile && fetchModule("first", firstFile).then((it) => playFirstStage(it.First, kept));
  const endFirstStage = (await firstStage?.catch(() => {})) ?? (() => kept);
  const [game] = await Promise.all([fetchModule("game", gameFile), import("./modules.js")]);
  await game.start(() => {
    withStorage((it) => it.removeItem(FIRST_GAME));
    return endFirstStage();
  });
  onSwipe(game.swipe);
  root.dataset.stage = "game";
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(error));
  // Not sooner, since it would take the network from the game.
  keepOffline();
} catch (error) {
  fail(error);
}
