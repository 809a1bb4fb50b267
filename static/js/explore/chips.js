/** A list of words as buttons. It shows a few, and always says when there are more. */

import { button, el, fill } from "../ui/dom.js";
import { grouped } from "../ui/format.js";

const MORE_AT_A_TIME = 200;

/**
 * @param {string[]} words
 * @param {(word: string) => void} visit
 * @param {{first?: number, total?: number}} [amounts] `total` counts those that were not sent too.
 */
export function wordChips(words, visit, { first = 20, total = words.length } = {}) {
  const box = el("div", { class: "chips" });
  /** @param {number} count */
  function show(count) {
    const shown = words.slice(0, count);
    const rest = `and ${grouped(total - shown.length)} more`;
    const more = () => {
      show(count + MORE_AT_A_TIME);
      box.querySelectorAll("button")[count].focus({ preventScroll: true });
    };
    fill(
      box,
      ...shown.map((word) => button(word, () => visit(word), "chip word")),
      total > shown.length &&
        (words.length > count ? button(`${rest}…`, more, "quiet small") : rest),
    );
  }
  show(first);
  return box;
}
