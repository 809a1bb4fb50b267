/** For the setter: a puzzle's solutions, and why it has its difficulty. */

import { el, markedLadder, rich } from "../ui/dom.js";
import { counted, grouped, listed } from "../ui/format.js";

/** @import { Puzzle } from "./puzzles.js" */

const starred = (/** @type {string[]} */ words) =>
  listed(
    words.map((word) => `*${word}*`),
    6,
  );

/** @param {Puzzle} puzzle */
export function peekAt({ ladders, solutions, unfamiliar, level, detours, traps, points, scoring }) {
  const more = BigInt(solutions) - BigInt(ladders.length);
  const turns = counted(traps.length, "tempting wrong turn");
  return [
    el("ul", {}, ...ladders.map((each) => el("li", { class: "rungs" }, ...markedLadder(each)))),
    more > 0n && el("p", { class: "muted" }, `And ${grouped(more)} more.`),
    unfamiliar.length > 0 &&
      el(
        "p",
        {},
        ...rich(`Every solution has an unfamiliar word, such as ${starred(unfamiliar)}.`),
      ),
    el(
      "details",
      {},
      el("summary", {}, `Why it is ${level}`),
      el(
        "p",
        {},
        el("b", {}, `It is ${level}: `),
        `${counted(detours, "step")} beyond the letters that differ, and ${turns}`,
        ...rich(traps.length ? ` (${starred(traps)})` : ""),
        `. That scores ${points}.`,
      ),
      el("p", { class: "muted" }, scoring),
    ),
  ];
}
