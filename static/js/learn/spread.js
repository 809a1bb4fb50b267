/** A revealed question in a class: how the votes fell, round beside round, and the reason. */

import { el, markedLadder, rich } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { faceOf, isRight, NONE_CHOSEN } from "./question.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Question } from "./question.js" */
/** @import { Spread } from "./room.js" */
/** @typedef {{face: Child[], right: boolean, mine: boolean, votes: number[]}} Row */

const MOST_LADDERS = 4;
// A longer option stands above its bars.
const MOST_LETTERS_BESIDE = 12;

/**
 * @param {Spread} spread
 * @param {(answer: string) => boolean} [counts]
 */
const votesIn = (spread, counts = () => true) =>
  Object.entries(spread).reduce((sum, [answer, votes]) => sum + (counts(answer) ? votes : 0), 0);

/**
 * A bar. Its number is a share, since a count could be taken for one of the options.
 * @param {number} part
 * @param {number} whole
 */
export function barOf(part, whole, text = `${Math.round((100 * part) / whole)}%`) {
  const bar = el("span", { class: "bar-fill" });
  bar.style.width = `${(100 * part) / whole}%`;
  return el(
    "td",
    { title: `${part} of ${whole}` },
    el("div", {}, el("b", {}, text), el("span", { class: "track" }, bar)),
  );
}

/**
 * @param {Row[]} rows
 * @param {Spread[]} spreads
 */
function tableOf(rows, spreads) {
  const body = rows.map(({ face, right, mine, votes }) => {
    const marks = [
      right && el("b", { role: "img", "aria-label": "right" }, "✓"),
      mine && el("small", {}, "you"),
    ];
    return el(
      "tr",
      { class: right ? "right" : mine && "wrong" },
      el("th", { scope: "row" }, el("div", {}, ...face, ...marks)),
      ...votes.map((count, i) => barOf(count, votesIn(spreads[i]))),
    );
  });
  const names = ["First", "Again"].map((name) => el("th", { scope: "col" }, name));
  const head = spreads.length > 1 && el("thead", {}, el("tr", {}, el("td"), ...names));
  const wordy = body.some((row) => row.cells[0].textContent.length > MOST_LETTERS_BESIDE);
  return el(
    "table",
    { class: `spread votes${wordy ? " wordy" : ""}` },
    head,
    el("tbody", {}, ...body),
  );
}

/**
 * @param {Question} question
 * @param {Spread[]} spreads
 * @param {string} mine
 */
function choices(question, spreads, mine) {
  /** @type {(mark: string, face: Child[], right: boolean) => Row} */
  const rowOf = (mark, face, right) => ({
    face,
    right,
    mine: mine.includes(mark),
    votes: spreads.map((spread) => votesIn(spread, (answer) => answer.includes(mark))),
  });
  const { options } = question;
  const rows = options.map(({ text, right }, i) => rowOf(String(i), faceOf(text, i), right));
  const none = rowOf(NONE_CHOSEN, ["None of these"], !options.some(({ right }) => right));
  // The reason for the student's own slip, or else for the class's commonest.
  const voters = votesIn(spreads.at(-1) ?? {});
  const slips = rows.map(({ right, mine: picked, votes }) =>
    mine ? Number(right !== picked) : Math.abs((right ? voters : 0) - (votes.at(-1) ?? 0)),
  );
  const worst = Math.max(...slips) > 0 ? [options[slips.indexOf(Math.max(...slips))]] : [];
  const told = [...options.filter(({ right }) => right).slice(0, 1), ...worst];
  const reasons = new Set((told.length ? told : options.slice(0, 2)).map(({ reason }) => reason));
  return [
    tableOf(none.right || none.votes.some(Boolean) ? [...rows, none] : rows, spreads),
    el(
      "p",
      { class: "feedback" },
      mine && el("strong", {}, isRight(question, mine) ? "Right. " : "Not quite. "),
      ...rich([...reasons].join(" ")),
    ),
  ];
}

/**
 * @param {Question} question
 * @param {Spread} spread
 * @param {string} mine
 */
function ladders(question, spread, mine) {
  const all = Object.entries(spread).sort((a, b) => b[1] - a[1]);
  const rows = all
    .filter(([ladder], place) => place < MOST_LADDERS || ladder === mine)
    .map(([ladder, votes]) => ({
      face: [el("span", { class: "rungs" }, ...markedLadder(ladder.split(" "), 12))],
      right: wins(question, ladder),
      mine: ladder === mine,
      votes: [votes],
    }));
  const own = mine && (wins(question, mine) ? "Yours is a shortest. " : "Yours is longer. ");
  return [
    tableOf(rows, [spread]),
    el(
      "p",
      { class: "feedback" },
      own && el("strong", {}, own),
      `The class found ${counted(all.length, "ladder")}. A shortest has ${counted(question.steps ?? 0, "step")}.`,
    ),
  ];
}

/** @type {(question: Question, answer: string) => boolean} */
const wins = (question, answer) =>
  question.options.length
    ? isRight(question, answer)
    : answer.split(" ").length - 1 === question.steps;

/** Of those rounds that had votes, the first and the last. */
const telling = (/** @type {Spread[]} */ spreads) =>
  spreads.filter((spread) => votesIn(spread)).filter((_, i, all) => !i || i === all.length - 1);

/**
 * @param {Question} question
 * @param {Spread[]} spreads
 * @param {string} [mine] A student's last vote.
 * @returns {Child[]}
 */
export function revealed(question, spreads, mine = "") {
  const shown = telling(spreads);
  if (question.options.length) return choices(question, shown, mine);
  return shown.length ? ladders(question, shown[shown.length - 1], mine) : [];
}

/**
 * "3 of 9 right, then 8 of 9".
 * @param {Question} question
 * @param {Spread[]} spreads
 */
export function scoreOf(question, spreads) {
  const [first, last] = telling(spreads).map(
    (spread) => `${votesIn(spread, (answer) => wins(question, answer))} of ${votesIn(spread)}`,
  );
  const how = !question.options.length ? "shortest" : question.several ? "all right" : "right";
  return first ? `${first} ${how}${last ? `, then ${last}` : ""}` : "No answers";
}
