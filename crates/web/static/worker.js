// Runs the game's searches, so that none holds up a frame. Each job takes the place of the last.

/**
 * @typedef {object} Searcher Defined in src/bin/search.rs.
 * @property {(job: Uint8Array) => string | undefined} missing
 * @property {(file: string, bytes: Uint8Array) => void} load
 * @property {(job: Uint8Array) => void} begin
 * @property {() => boolean} isFinished
 * @property {() => Uint8Array | undefined} step
 */

/** After a failure, searches do without an endgame table for this long, in milliseconds. */
const RETRY = 60_000;
/** How long it works before it looks for a newer job. */
const SLICE = 10;

/** @type {Searcher | undefined} */
let searcher;
/** @type {Promise<Searcher> | undefined} */
let starting;
/** @type {Uint8Array | undefined} */
let waiting;
/**
 * When each file may next be asked for: never, while it is on its way.
 * @type {Map<string, number>}
 */
const retryAt = new Map();
// A message to itself waits its turn behind the page's, without a timer's delay.
const scheduler = new MessageChannel();
let isScheduled = false;

/** @returns {Promise<Searcher>} */
async function start() {
  const module = await import(new URL("search.js", import.meta.url).href);
  await module.default();
  return new module.Searcher();
}

/**
 * @param {Searcher} searcher
 * @param {{ file: string, weights?: ArrayBuffer, failure?: string }} answer
 */
function load(searcher, { file, weights, failure }) {
  try {
    if (!weights) throw new Error(failure);
    // The weights of a cancelled job would evict the ones that are wanted.
    if (waiting && searcher.missing(waiting) === file) searcher.load(file, new Uint8Array(weights));
    retryAt.delete(file);
  } catch (error) {
    const isTable = file.endsWith(".table");
    retryAt.set(file, isTable ? Date.now() + RETRY : 0);
    if (isTable || !waiting || searcher.missing(waiting) !== file) return;
    postMessage(["noWeights", /** @type {Error} */ (error).message]);
    // It reports that it has no data, and the next job asks for the file again.
    searcher.begin(waiting);
    waiting = undefined;
  }
}

function work() {
  isScheduled = false;
  if (!searcher) return;
  const file = waiting && searcher.missing(waiting);
  if (file) {
    if (Date.now() >= (retryAt.get(file) ?? 0)) {
      retryAt.set(file, Infinity);
      postMessage(["fetch", file]);
    }
    if (retryAt.get(file) === Infinity) return;
  }
  if (waiting) searcher.begin(waiting);
  waiting = undefined;
  for (const end = performance.now() + SLICE; !searcher.isFinished() && performance.now() < end; ) {
    const result = searcher.step();
    if (result) postMessage(["result", result]);
  }
  if (!searcher.isFinished()) scheduleWork();
}

function scheduleWork() {
  if (!isScheduled) scheduler.port2.postMessage(null);
  isScheduled = true;
}

scheduler.port1.onmessage = work;
self.onmessage = async ({ data }) => {
  if (data.job) waiting = data.job;
  searcher ??= await (starting ??= start());
  if (!data.job) load(searcher, data);
  scheduleWork();
};
// The page hears of errors, but not of promises that fail.
self.addEventListener("unhandledrejection", (event) => reportError(event.reason));
