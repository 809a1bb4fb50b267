/** The search's workings at one step: its pseudocode, its queue and its DIST/WAYS table. */

import { el, find, refill, scrollWithin } from "../ui/dom.js";
import { counted, grouped } from "../ui/format.js";
import { DISCOVERED, looksOf } from "./replay.js";

/** @import { Model } from "./model.js" */
/** @import { State } from "./replay.js" */
/** @import { CodeLine } from "./types.js" */

const QUEUE_FRONT = 6;
const QUEUE_BACK = 2;
const TABLE_ROWS = 150;

/**
 * @param {HTMLElement} root
 * @param {CodeLine[]} code
 * @param {string} moment
 */
export function showCode(root, code, moment) {
  const lines = code.map(({ text, lit, mark }) =>
    el("li", { "data-mark": mark ?? false, "aria-current": lit.includes(moment) && "step" }, text),
  );
  refill(find(root, ".code"), lines);
}

/**
 * @param {HTMLElement} root
 * @param {Model} model
 * @param {State} state
 */
export function showQueue(root, { scene }, { queue, kind, finished }) {
  const chip = (/** @type {number} */ id) => el("li", {}, scene.words[id]);
  const hidden = queue.length - QUEUE_FRONT - QUEUE_BACK;
  const chips =
    hidden > 1
      ? [
          ...queue.slice(0, QUEUE_FRONT).map(chip),
          el("li", { class: "gap" }, `${grouped(hidden)} more`),
          ...queue.slice(-QUEUE_BACK).map(chip),
        ]
      : queue.map(chip);
  if (kind === DISCOVERED && !finished) chips.at(-1)?.classList.add("new");
  refill(find(root, ".queue"), chips);
  find(root, ".queue-size").textContent = queue.length
    ? `${counted(queue.length, "word")}, ${scene.trace?.frontier === "ranked" ? "next" : "oldest"} first`
    : "empty";
}

/**
 * @param {HTMLElement} root
 * @param {Model} model
 * @param {State} state
 * @param {(word: string) => void} onChoose
 */
export function showTable(root, model, state, onChoose) {
  const { words } = model.scene;
  const { dist, ways, finished, current, subject } = state;
  const atHand =
    finished || current < 0 ? [] : [current, ...looksOf(model, state).map(({ id }) => id)];
  const known = [...new Set([...model.pills, ...atHand])].filter((id) => dist[id] >= 0);
  known.sort((a, b) => a - b);
  const focus = finished ? model.endId : subject;
  const first = Math.max(
    0,
    Math.min(known.indexOf(focus) - TABLE_ROWS / 2, known.length - TABLE_ROWS),
  );
  const rows = known
    .slice(first, first + TABLE_ROWS)
    .map((id) =>
      el(
        "tr",
        { "aria-current": id === focus && "step" },
        el("th", { scope: "row" }, words[id]),
        el("td", {}, String(dist[id])),
        el("td", {}, grouped(ways[id], 12)),
      ),
    );
  const box = find(root, ".values");
  refill(find(box, "tbody"), rows);
  box.onclick = ({ target }) => {
    const word = target instanceof Element && target.closest("tbody tr")?.firstChild?.textContent;
    if (word) onChoose(word);
  };
  const discovered = dist.reduce((sum, value) => sum + Number(value >= 0), 0);
  find(root, ".values-size").textContent =
    rows.length < discovered ? `${rows.length} of ${counted(discovered, "word")}` : "";
  scrollWithin(box, box.querySelector("[aria-current]"), 26);
}
