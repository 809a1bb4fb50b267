/** What if: ban and add words, list longer ladders, mark your own, and join two islands. */

import { createLane, get } from "../shell/api.js";
import { button, el, fill, find, rich } from "../ui/dom.js";
import { counted, grouped } from "../ui/format.js";
import { normalise } from "../ui/letters.js";

/** @import { Session } from "../shell/session.js" */
/** @import { Scene } from "../playback/types.js" */
/** @typedef {{real: boolean, steps: number, words: string[]}} Bridge */

const split = (/** @type {string} */ words) => words.split(",").filter(Boolean);

/** @param {Scene} scene */
function changeText({ before, count, distance }) {
  if (!before) return "";
  if (before.count === count && before.distance === distance)
    return "The same answer as on the unchanged list.";
  const resized = before.distance !== distance;
  const steps = (/** @type {number | null} */ n) =>
    resized && n !== null ? ` of ${counted(n, "step")}` : "";
  const was = before.count === "0" ? "No ladder" : counted(before.count, "ladder");
  return `${was}${steps(before.distance)}, now ${count === "0" ? "none" : grouped(count)}${steps(distance)}.`;
}

/**
 * @param {HTMLElement} main
 * @param {Session} session
 */
export function createWhatIf(main, session) {
  const panel = find(main, ".what-if");
  const toggle = find(main, ".what-if-toggle");
  const word = find(panel, ".edit input", HTMLInputElement);
  const extra = find(panel, ".extra", HTMLInputElement);
  const pasted = find(panel, ".why-not input", HTMLInputElement);
  const [error, why] = [find(panel, ".field-error"), find(panel, ".why")];
  const marking = createLane(
    () => {},
    ({ message }) => fill(why, message),
  );
  const bridging = createLane(
    () => {},
    () => {},
  );
  /** @type {{before: Record<string, string>, after: string}[]} The edits of this visit. */
  const undoable = [];
  /** @type {{text: string, ladder?: string[]}} */
  let marked = { text: "" };

  /**
   * @param {"ban" | "add" | null} kind With none, the words are put back as they were.
   * @param {string[]} words
   */
  function edit(kind, words) {
    const lists = ["ban", "add"].map((key) => {
      const others = split(session.query[key]).filter((each) => !words.includes(each));
      return [key, (key === kind ? [...others, ...words] : others).join(",")];
    });
    const [{ ban, add }, after] = [session.query, Object.fromEntries(lists)];
    undoable.push({ before: { ban, add }, after: `${after.ban}/${after.add}` });
    session.amend(after);
  }

  function undo() {
    const { ban, add } = session.query;
    const last = undoable.pop();
    if (last?.after === `${ban}/${add}`) return session.amend(last.before);
    // These edits came by link or by Back, so their order is unknown.
    undoable.length = 0;
    const key = add ? "add" : "ban";
    session.amend({ [key]: split(session.query[key]).slice(0, -1).join(",") });
  }

  /** @param {Scene} scene */
  function editsNotice(scene) {
    const { ban, add } = session.query;
    const isListed = (/** @type {string} */ each) => scene.before?.listed.includes(normalise(each));
    /** @type {(each: string, label: string) => HTMLElement} */
    const chip = (each, label) => button(`${label} ✕`, () => edit(null, [each]), "chip");
    return el(
      "p",
      { class: "edits" },
      el("b", {}, changeText(scene)),
      ...split(ban).map((each) =>
        chip(each, isListed(each) ? `banned ${each}` : `${each} was not listed`),
      ),
      ...split(add).map((each) =>
        chip(each, isListed(each) ? `${each} was already listed` : `added ${each}`),
      ),
      button("Undo", undo, "small"),
    );
  }

  /** @param {{bridges: Bridge[]}} found */
  function showBridges({ bridges }) {
    const offers = [true, false].map((real) => {
      const chips = bridges
        .filter((bridge) => bridge.real === real)
        .map(({ words }) => button(words.join(" + "), () => edit("add", words), "chip word"));
      return (
        chips.length > 0 &&
        el(
          "span",
          { class: "spellings" },
          real ? "To join them, add" : "Made-up words that join them:",
          ...chips,
        )
      );
    });
    const notice = find(main, ".notices > p");
    if (!bridges.length) notice.append("No word that would join them was found.");
    notice.append(...offers.filter((offer) => offer !== false));
  }

  function markMine() {
    const text = session.view.mine;
    if (text === marked.text) return;
    marked = { text };
    pasted.value = text;
    marking.cancel();
    fill(why);
    if (!text) return;
    marking.run(
      (signal) => get("internal/mark", { ...session.query, ladder: text }, signal),
      ({ verdict, message, at, ladder }) => {
        fill(why, ...rich(message));
        marked.ladder = verdict === "illegal" ? ladder.slice(0, at) : ladder;
        session.render();
      },
    );
  }

  toggle.addEventListener("click", () => {
    session.change({ whatif: session.view.whatif ? "" : "1", mine: "" });
    if (!panel.hidden) word.focus();
  });
  find(main, ".ban").addEventListener("click", () => edit("ban", [session.view.word]));
  find(panel, ".edit").addEventListener("submit", (event) => {
    event.preventDefault();
    const words = normalise(word.value)
      .split(/[\s,]+/)
      .filter(Boolean);
    const valid =
      words.length > 0 && words.every((each) => /^(\p{L}[\p{L}\p{M}\p{Cf}]*|\d+)$/u.test(each));
    error.textContent = valid ? "" : "Type a word, of letters only.";
    if (!valid) return;
    edit(event.submitter?.getAttribute("value") === "ban" ? "ban" : "add", words);
    word.value = "";
  });
  extra.addEventListener("change", () => {
    if (extra.reportValidity()) session.amend({ extra: Number(extra.value) ? extra.value : "" });
  });
  find(panel, ".why-not").addEventListener("submit", (event) => {
    event.preventDefault();
    session.change({ mine: pasted.value.trim() });
  });

  return {
    /** The user's own ladder, as far as it is legal. */
    mine: () => (marked.ladder?.length ? marked.ladder : undefined),
    /** @param {Scene} scene */
    open(scene) {
      extra.value = session.query.extra || "0";
      marked = { text: "" };
      fill(why);
      if (scene.before) find(main, ".notices").append(editsNotice(scene));
      bridging.cancel();
      if (scene.reason?.code === "not-connected") {
        bridging.run((signal) => get("internal/bridges", session.query, signal), showBridges);
      }
    },
    render() {
      panel.hidden = !session.view.whatif;
      toggle.ariaExpanded = String(!panel.hidden);
      markMine();
    },
  };
}
