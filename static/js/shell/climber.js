/** Building a ladder by hand: each word is checked as it is entered. */

import { button, el, fill, markedWord, rich } from "../ui/dom.js";
import { normalise } from "../ui/letters.js";
import { createLane, get } from "./api.js";

/** @import { Fields } from "./address.js" */

/**
 * @typedef {object} Mark The server's view of a ladder.
 * @property {"illegal" | "wasted" | "unfinished" | "shortest"} verdict
 * @property {string} message
 * @property {number | null} at
 * @property {string | null} hint
 * @property {boolean} solved
 * @property {string[]} ladder
 */

/**
 * @param {Fields} query
 * @param {string[]} rungs The words after START so far.
 * @param {(mark: Mark) => void} onClimb Hears of each legal ladder.
 */
export function createClimber(query, rungs, onClimb) {
  const ladder = el("ol", { class: "climb", "aria-label": "Your ladder" });
  const feedback = el("p", { class: "feedback", role: "status" });
  const input = el("input", {
    "aria-label": "Next word",
    placeholder: "next word",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    dir: "auto",
  });
  const lane = createLane(
    () => {},
    ({ message }) => fill(feedback, message),
  );
  /** @type {Mark | null} */
  let latest = null;
  let words = [query.start];

  /** @param {string[]} tried */
  function attempt(tried, typed = "") {
    lane.run(
      (signal) => get("internal/mark", { ...query, ladder: tried.join(",") }, signal),
      (/** @type {Mark} */ mark) => {
        const legal = mark.verdict !== "illegal";
        // Whether a step was wasted is told only at the end, or the puzzle would solve itself.
        const told = !legal || mark.solved ? mark.message : "";
        fill(feedback, ...rich(mark.solved ? `You reached *${query.end}*. ${told}` : told));
        if (!legal)
          return latest ? input.select() : attempt(tried.slice(0, Math.max(mark.at ?? 1, 1)));
        [latest, words] = [mark, mark.ladder];
        if (input.value === typed) input.value = "";
        showLadder();
        onClimb(mark);
      },
    );
  }

  function showLadder() {
    const solved = !!latest?.solved;
    const items = words.map((word, i) => el("li", {}, markedWord(word, words[i - 1])));
    if (!solved)
      items.push(el("li", { class: "gap" }, "…"), el("li", { class: "goal" }, query.end));
    fill(ladder, ...items);
    for (const control of [input, add, hint]) control.disabled = solved;
    undo.disabled = words.length < 2;
  }

  const add = el("button", { class: "primary" }, "Add");
  const undo = button("Undo", () => attempt(words.slice(0, -1)));
  const hint = button("Hint", () => {
    const next = latest?.hint;
    const advice =
      next && !words.includes(next)
        ? `Try *${next}*.`
        : next
          ? "Undo the last step."
          : "No ladder goes on from here.";
    const astray = latest?.verdict === "wasted" ? "This ladder is no longer a shortest one. " : "";
    fill(feedback, ...rich(astray + advice));
  });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (input.value.trim()) attempt([...words, normalise(input.value)], input.value);
  };
  showLadder();
  attempt([query.start, ...rungs]);
  return {
    element: el(
      "div",
      { class: "climber" },
      ladder,
      el("form", { submit }, input, add, undo, hint),
      feedback,
    ),
    /** @param {string} word */
    add: (word) => attempt([...words, word], input.value),
    close: lane.cancel,
  };
}
