/** Keys that work anywhere on a page, except while typing. */

let pointerIsLatest = false;
let focusedByPointer = false;
addEventListener("pointerdown", () => (pointerIsLatest = focusedByPointer = true), true);
addEventListener("keydown", () => (pointerIsLatest = false), true);
addEventListener("focusin", () => (focusedByPointer = pointerIsLatest), true);

/**
 * Whether the focused control has its own use for a key. One that was merely clicked gives
 * its keys up, so that a clicker still works after the teacher has used the mouse.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (document.querySelector("dialog[open]")) return true;
  // In a lesson the teacher types an answer and then goes on with the clicker.
  if (key.startsWith("Page") && target.closest("main.learn")) return false;
  if (target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])"))
    return true;
  // After a click on an option, Enter hands the answer in.
  if (key === "Enter" && focusedByPointer && target.matches(".option")) return false;
  if (key === "Enter") return target.matches("a, button, summary, select");
  if (focusedByPointer || key.startsWith("Page")) return false;
  if (target.matches("select, [type=radio]")) return true;
  if (target.matches(".scrolls")) return key === "ArrowUp" || key === "ArrowDown";
  return key === " " && target.matches("button, summary, [type=checkbox]");
}

/** @type {{actions: Record<string, (event: KeyboardEvent) => void>, applies: () => boolean, alone: boolean}[]} */
const bound = [];

addEventListener("keydown", (event) => {
  const key =
    event.key?.length === 1
      ? event.key.toLowerCase()
      : (event.shiftKey ? "Shift+" : "") + event.key;
  const able = bound.filter((each) => each.actions[key] && each.applies());
  const first = able.filter((each) => each.alone);
  const actions = (first.length ? first : able).map((each) => each.actions[key]);
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (/^\S$/.test(key) && document.querySelector("#letter-keys:not(:checked)")) return;
  if (!actions.length || modified || event.defaultPrevented || belongsToControl(event)) return;
  event.preventDefault();
  for (const action of actions) action(event);
});

/**
 * @param {Record<string, (event: KeyboardEvent) => void>} actions By `KeyboardEvent.key`, letters in lower case.
 * @param {boolean} [alone] While they apply, these keys do nothing else.
 */
export function bindKeys(actions, applies = () => true, alone = false) {
  bound.push({ actions, applies, alone });
}
