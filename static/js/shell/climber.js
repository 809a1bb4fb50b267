/** Building a ladder by hand: each word is checked as it is entered. */

import { button, el, fill, markedWord, rich } from "../ui/dom.js";
import { learnLetters } from "../ui/letters.js";
import { ApiError, get } from "./api.js";

/** @import { Fields } from "./address.js" */

/**
 * @typedef {object} Mark The server's view of a ladder.
 * @property {"illegal" | "wasted" | "unfinished" | "shortest"} verdict
 * @property {string} message
 * @property {number | null} at
 * @property {string | null} hint
 * @property {boolean} solved
 * @property {string[]} ladder
 * @property {string[][]} letters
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
  const closing = new AbortController();
  /** @type {Mark | null} The server's view of `words`, once it has given one. */
  let latest = null;
  let words = [query.start, ...rungs];
  /** @type {{word?: string, typed: boolean, run: () => Promise<boolean>}[]} They take turns, so a slow link loses none. */
  const waiting = [];

  /**
   * @param {() => Promise<boolean>} run Says whether it worked.
   * @param {string} [word] The word that it places.
   */
  async function inTurn(run, word, typed = false) {
    if (word && word === waiting.at(-1)?.word) return;
    if (waiting.push({ word, typed, run }) > 1) return;
    while (waiting.length && (await waiting[0].run().catch(tell))) waiting.shift();
    // Typed words that found no place go back into the field.
    const unplaced = waiting.splice(0).flatMap((each) => (each.typed && each.word) || []);
    if (!unplaced.length) return;
    const untouched = !input.value;
    input.value = [...unplaced, input.value].join(" ").trim();
    if (untouched && document.activeElement === input) input.select();
  }

  /** @param {unknown} error */
  function tell(error) {
    if (!(error instanceof ApiError)) throw error;
    fill(feedback, error.message);
    return false;
  }

  /** @param {string[]} tried */
  const attempt = async (tried) => (await marked(tried)).verdict !== "illegal";

  /** @param {string[]} tried The ladder becomes this, if it is legal. */
  async function marked(tried) {
    /** @type {Mark} */
    const mark = await get("internal/mark", { ...query, ladder: tried.join(",") }, closing.signal);
    const legal = mark.verdict !== "illegal";
    // Whether a step was wasted is told only at the end, or the puzzle would solve itself.
    const told = !legal || mark.solved ? mark.message : "";
    fill(feedback, ...rich(mark.solved ? `You reached *${query.end}*. ${told}` : told));
    if (!legal) return mark;
    learnLetters(mark.letters);
    [latest, words] = [mark, mark.ladder];
    showLadder();
    onClimb(mark);
    return mark;
  }

  /** A ladder that came in the address is kept as far as it is legal. */
  async function resume() {
    if (latest) return true;
    const { verdict, at } = await marked(words);
    return verdict === "illegal" ? attempt(words.slice(0, Math.max(at ?? 1, 1))) : true;
  }

  /** @param {string} word */
  function climb(word, typed = false) {
    inTurn(
      async () => {
        const height = words.length;
        // A wrong word that was only tapped does not hold up those tapped after it.
        if (!(await attempt([...words, word]))) return !typed;
        if (words.length === height) fill(feedback, "Type a word, of letters only.");
        return words.length > height;
      },
      word,
      typed,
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
  const undo = button("Undo", () =>
    inTurn(() => attempt(words.slice(0, Math.max(words.length - 1, 1)))),
  );
  const hint = button("Hint", () => inTurn(async () => (await resume()) && advise()));

  function advise() {
    const next = latest?.hint;
    const advice = next && (words.includes(next) ? "Undo the last step." : `Try *${next}*.`);
    const astray = latest?.verdict === "wasted" ? "This ladder is no longer a shortest one. " : "";
    if (!latest?.solved)
      fill(feedback, ...rich(astray + (advice ?? "No ladder goes on from here.")));
    return true;
  }

  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const word = input.value.trim();
    input.value = "";
    if (word) climb(word, true);
  };
  showLadder();
  inTurn(resume);
  return {
    element: el(
      "div",
      { class: "climber" },
      ladder,
      el("form", { submit }, input, add, undo, hint),
      feedback,
    ),
    add: climb,
    close: () => closing.abort(),
  };
}
