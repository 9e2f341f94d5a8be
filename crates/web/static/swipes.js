// Swipes that begin on an element with `data-swipes`, from the mouse and from each finger on its own.

/** In CSS pixels. */
const MIN_SWIPE = 24;
/** How far a second finger must go the other way to make a pinch. */
const MIN_PINCH = 8;

/**
 * The pointers that are down and have yet to swipe, with how far each has gone.
 * @type {Map<number, { x: number, y: number, dx: number, dy: number }>}
 */
const pointers = new Map();
/** @type {(direction: number) => void} */
let listener = () => {};
let hasSwiped = false;
const classes = document.documentElement.classList;

/** @param {typeof listener} given It gets 0 for up, 1 for down, 2 for left and 3 for right. */
export function onSwipe(given) {
  listener = given;
}

/** @param {PointerEvent} event */
function track({ pointerId, screenX, screenY }) {
  const pointer = pointers.get(pointerId);
  if (!pointer) return;
  const { dx, dy } = Object.assign(pointer, { dx: screenX - pointer.x, dy: screenY - pointer.y });
  if (Math.max(Math.abs(dx), Math.abs(dy)) < MIN_SWIPE) return;
  pointers.delete(pointerId);
  hasSwiped = true;
  const opposed = [...pointers].find(([, it]) => it.dx * dx + it.dy * dy <= -MIN_PINCH * Math.hypot(dx, dy));
  if (opposed) pointers.delete(opposed[0]);
  else listener(Math.abs(dx) > Math.abs(dy) ? 2 + Number(dx > 0) : Number(dy > 0));
}

addEventListener("pointerdown", ({ pointerId, screenX: x, screenY: y, target, button }) => {
  hasSwiped = false;
  classes.add("pointing");
  if (button === 0 && target instanceof Element && target.closest("[data-swipes]")) {
    pointers.set(pointerId, { x, y, dx: 0, dy: 0 });
  }
});
addEventListener("keydown", () => classes.remove("pointing"), true);
addEventListener("pointermove", track);
addEventListener("pointerup", (event) => (track(event), pointers.delete(event.pointerId)));
addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
// A drag that ends on the cell where it began is no click on it.
addEventListener("click", (event) => hasSwiped && event.detail > 0 && event.stopImmediatePropagation(), true);
// Zoomed in, the board may fill the screen, and so it has to take the pinch that zooms out.
visualViewport?.addEventListener("resize", () => classes.toggle("zoomed", Number(visualViewport?.scale) > 1.01));
