/**
 * The second half of a double tap must not press whatever the first half put under the finger,
 * such as an option of the next question.
 */

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 24;

/** @typedef {{control: Element, name: string, x: number, y: number, time: number}} Tap */

/** @type {Tap | null} */
let last = null;

/**
 * @param {Tap} first
 * @param {Tap} second
 */
function isStray(first, second) {
  const { left, right, top, bottom } = first.control.getBoundingClientRect();
  const stayed = left <= first.x && first.x <= right && top <= first.y && first.y <= bottom;
  const close = Math.hypot(second.x - first.x, second.y - first.y) < FINGER_PX;
  const other = second.control !== first.control && second.name !== first.name;
  return second.time - first.time < DOUBLE_TAP_MS && close && other && !stayed;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element && event.target.closest("button, a");
  // A click by key has no `detail`.
  // In a class it is the teacher who changes the options, so no tap on one is a stray.
  if (!control || !event.detail || control.matches(".student .option")) return;
  const name = control.ariaLabel ?? control.textContent ?? "";
  const tap = { control, name, x: event.clientX, y: event.clientY, time: event.timeStamp };
  if (last && isStray(last, tap)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else last = tap;
}

export function ignoreStrayTaps() {
  addEventListener("click", onClick, true);
}
