// Features that only some devices have: a speaker, a share sheet, a vibrator, and storage that is kept.
// The game calls each of these, and none of them fails where the device lacks it.

/** @type {AudioContext | undefined} */
let audio;

// A browser lets sound begin only during a gesture, and may suspend it again when the page is hidden.
for (const gesture of ["keydown", "pointerup", "touchend"]) {
  window.addEventListener(gesture, () => void (audio?.state !== "running" && audio?.resume().catch(() => {})), true);
}

/**
 * @param {Float32Array} samples
 * @param {number} rate
 */
export function playSound(samples, rate) {
  try {
    // Not before the first sound, so that a muted game never takes the audio device.
    const context = (audio ??= new AudioContext());
    const [source, asked] = [context.createBufferSource(), performance.now()];
    source.buffer = context.createBuffer(1, samples.length, rate);
    source.buffer.getChannelData(0).set(samples);
    source.connect(context.destination);
    // Sounds that had to wait would all come at once.
    context.resume().then(() => performance.now() - asked < 200 && source.start(), () => {});
  } catch {}
}

export function vibrate() {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(12);
}

/**
 * @param {BlobPart} png
 * @returns {File[]}
 */
function picture(png) {
  return [new File([png], "2048.png", { type: "image/png" })];
}

/** @returns {boolean} */
export function hasShareSheet() {
  return navigator.canShare?.({ files: picture("") }) ?? false;
}

/**
 * Resolves to false if the sheet did not open. To close it unused is no failure.
 * @param {Uint8Array<ArrayBuffer>} png
 * @param {string} text
 * @returns {Promise<boolean>}
 */
export function openShareSheet(png, text) {
  return navigator.share({ files: picture(png), text }).then(() => true, (error) => error?.name === "AbortError");
}

/**
 * Resolves to whether the browser has agreed not to clear what the site stores.
 * @returns {Promise<boolean>}
 */
export async function keepStorage() {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
