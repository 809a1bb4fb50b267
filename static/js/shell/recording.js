/** Answers a request from the recording in the lesson's file, as the server would. */

import { counted, filledIn } from "../ui/format.js";
import { normalise } from "../ui/letters.js";

/** @import { Fields } from "./address.js" */

/**
 * @typedef {object} Recording `webviz/course/lesson_file.py` makes it.
 * @property {Record<string, unknown>} replies By path and sorted parameters.
 * @property {number} seeds How many sets of questions it holds.
 * @property {string[]} parts The large values that replies share.
 * @property {Record<string, {name: string, values: string[], default: string}[]>} choices By path.
 * @property {{rung: string, word: string, mostLetters: number, notAWord: string, tooLong: string,
 *   illegal: Fields}} rules Those of `webviz/solve/marking.py`.
 *
 * @typedef {{status: number, body: any}} Reply
 */

const WHOLE = "the whole of Word ladders, from your teacher's server or your own";
const MOST_QUOTED = 40;
const MOST_DRAWN = 6;

/** @type {(status: number, message: string) => Reply} */
const refusal = (status, message) => ({ status, body: { error: { message } } });
const lengthOf = (/** @type {string} */ word) => word.match(/\P{M}/gu)?.length ?? 0;
const spelling = (/** @type {string} */ typed) =>
  normalise(typed.replace(/\p{Default_Ignorable_Code_Point}/gu, ""));

/**
 * @param {Recording} recorded
 * @param {string} path
 * @param {Fields} asked
 * @returns {Reply}
 */
export function replay(recorded, path, asked) {
  if (path === "mark") return marked(recorded, path, asked);
  if (path === "learn/built") return { status: 200, body: builtFrom(asked) };
  const made = { ...asked };
  for (const { name, values, default: usual } of recorded.choices[path] ?? []) {
    const given = spelling(asked[name] ?? "") || usual;
    made[name] = given;
    if (name === "word" && !values.includes(given))
      return refusal(404, `This file has only the lesson's words. Others need ${WHOLE}.`);
  }
  // Only a few seeds are recorded, so later ones go round them again. Most replies need none.
  const seed = String(((Number(asked.seed) - 1) % recorded.seeds) + 1);
  const body =
    recordedFor(recorded, path, { ...made, seed }) ??
    recordedFor(recorded, path, { ...made, seed: "" });
  return body
    ? { status: 200, body }
    : refusal(404, `This file does not hold that. It needs ${WHOLE}.`);
}

/**
 * @param {Recording} recorded
 * @param {string} path
 * @param {Fields} asked
 */
function recordedFor({ replies, parts }, path, asked) {
  const key = new URLSearchParams(Object.entries(asked).filter(([, value]) => value));
  key.sort();
  /** @type {(text: string) => any} */
  const whole = (text) =>
    JSON.parse(text, (_, value) => (value?.$ === undefined ? value : whole(parts[value.$])));
  return whole(JSON.stringify(replies[`${path}?${key}`] ?? null));
}

/**
 * Every legal ladder is recorded, so the first word that leads out of them is the illegal one.
 * @param {Recording} recorded
 * @param {string} path
 * @param {Fields} asked
 * @returns {Reply}
 */
function marked(recorded, path, asked) {
  const { rules } = recorded;
  /** @type {string[]} */
  const rungs = asked.ladder?.match(new RegExp(rules.rung, "gu")) ?? [];
  const refused = rungs.map((rung) => whyNoWord(rules, rung)).find(Boolean);
  if (refused) return refusal(400, refused);
  const ladder = rungs.map(spelling);
  const upTo = (/** @type {number} */ count) =>
    recordedFor(recorded, path, { ...asked, ladder: ladder.slice(0, count).join() });
  const at = ladder.length && ladder.findIndex((_, i) => !upTo(i + 1));
  if (at < 0) return { status: 200, body: upTo(ladder.length) };

  const [before, word, length] = [
    ladder[at - 1],
    at ? ladder[at] : asked.start,
    lengthOf(asked.start),
  ];
  const faults = {
    start: at === 0,
    ended: before === asked.end,
    repeated: ladder.indexOf(word) < at,
    length: lengthOf(word) !== length,
    unlisted: !asked.words.split(",").includes(word),
  };
  const fault = Object.entries(faults).find(([, holds]) => holds)?.[0] ?? "far";
  const message = filledIn(rules.illegal[fault], { before, word, size: counted(length, "letter") });
  return { status: 200, body: { verdict: "illegal", message, at, ladder } };
}

/**
 * No recording could hold every list that a student may type, so this is a small BFS of its own.
 * With no server to lay a picture out, the ladders themselves stand in for it.
 * @param {Fields} asked
 */
function builtFrom({ start, end, words }) {
  const typed = [...new Set(words.split(","))];
  const whyIgnored = (/** @type {string} */ word) =>
    !/^\p{L}[\p{L}\p{M}]*$/u.test(word)
      ? "not a word"
      : lengthOf(word) !== lengthOf(start) && `not ${counted(lengthOf(start), "letter")}`;
  const ignored = typed.map((word) => [word, whyIgnored(spelling(word))]).filter(([, why]) => why);
  const bank = [...new Set([start, end, ...typed.map(spelling)])]
    .filter((word) => !whyIgnored(word))
    .sort();
  const lettersIn = new Map(bank.map((word) => [word, word.match(/\P{M}\p{M}*/gu) ?? []]));
  /** @type {(a: string, b: string) => boolean} */
  const joined = (a, b) =>
    lettersIn.get(a)?.filter((letter, i) => letter !== lettersIn.get(b)?.[i]).length === 1;
  const reached = new Map([[start, { dist: 0, ways: 1n, ladders: [[start]] }]]);
  for (const [word, { dist, ways, ladders }] of reached) {
    for (const next of bank.filter((other) => joined(word, other))) {
      const its = reached.get(next) ?? { dist: dist + 1, ways: 0n, ladders: [] };
      reached.set(next, its);
      if (its.dist !== dist + 1) continue;
      its.ways += ways;
      its.ladders = [...its.ladders, ...ladders.map((each) => [...each, next])].slice(
        0,
        MOST_DRAWN,
      );
    }
  }
  const { ways = 0, ladders = [] } = reached.get(end) ?? {};
  const drawn = ladders.map((words, i) => ({ title: `Ladder ${i + 1}`, words }));
  return { count: String(ways), ignored, picture: drawn[0] ? { ladders: drawn } : { bank } };
}

/**
 * @param {Recording["rules"]} rules
 * @param {string} typed
 */
function whyNoWord(rules, typed) {
  if (new RegExp(`^(?:${rules.word}|[0-9]+)$`, "u").test(spelling(typed)))
    return lengthOf(spelling(typed)) > rules.mostLetters ? rules.tooLong : "";
  const shown = typed.length > MOST_QUOTED ? `${typed.slice(0, MOST_QUOTED)}…` : typed;
  return filledIn(rules.notAWord, { typed: `“${shown}”` });
}
