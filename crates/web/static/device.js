// The device's speaker, vibrator, share sheet, clipboard and downloads. None of these fails where it is lacking.

/** The audio device is let go after this long without a sound, in milliseconds. */
const AUDIO_IDLE = 3000;

/** @type {AudioContext | undefined} */
let audio;
let idleTimer = 0;

/** @returns {Promise<AudioContext>} */
async function wakeAudio() {
  audio ??= new AudioContext();
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => audio?.suspend().catch(() => {}), AUDIO_IDLE);
  await audio.resume();
  return audio;
}

// Sound may begin only during a gesture, and on iOS a swipe is none. So every tap and key is used.
for (const gesture of ["keydown", "pointerup", "touchend"]) {
  addEventListener(gesture, () => {
    if (document.documentElement.dataset.sound === "on" && audio?.state !== "running") wakeAudio().catch(() => {});
  });
}

/**
 * @param {Float32Array} view A view of the game's memory.
 * @param {number} rate
 */
export function playSound(view, rate) {
  const [samples, asked] = [view.slice(), performance.now()];
  const play = (/** @type {AudioContext} */ context) => {
    const source = context.createBufferSource();
    source.buffer = context.createBuffer(1, samples.length, rate);
    source.buffer.getChannelData(0).set(samples);
    source.connect(context.destination);
    // Sounds that had to wait would all come at once.
    if (performance.now() - asked < 200) source.start();
  };
  // After the move has been drawn, since opening the device takes a while.
  requestAnimationFrame(() => setTimeout(() => wakeAudio().then(play).catch(() => {})));
}

export function vibrate() {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(12);
}

export function hasShareSheet() {
  return "share" in navigator;
}

/**
 * Resolves to false if the sheet did not open. To close it unused is no failure.
 * @param {ShareData} data
 */
function share(data) {
  return navigator.share(data).then(() => true, (error) => error?.name === "AbortError");
}

/** @param {string} text */
export function shareText(text) {
  return share({ text });
}

/** @param {Uint8Array<ArrayBuffer>} png */
export async function sharePicture(png) {
  const file = new File([png], "2048.png", { type: "image/png" });
  if (!(await share({ files: [file] }))) saveFile(file.name, file);
}

/**
 * Resolves to false if the browser refuses. Only a secure page has a clipboard.
 * @param {string} text
 */
export async function copyText(text) {
  return (await navigator.clipboard?.writeText(text).then(() => true, () => false)) ?? false;
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Resolves to whether the browser has agreed not to clear what the site stores. */
export async function keepStorage() {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
