/** Answers a request from the recording in the lesson's file, as the server would. */

import { counted, filledIn } from "../ui/format.js";
import { asListed, learnLetters, normalise } from "../ui/letters.js";
import { parted } from "../ui/names.js";
import { reworded } from "../ui/nouns.js";

/** @import { Fields } from "./address.js" */

/**
 * @typedef {object} Recording `webviz/course/lesson_file.py` makes it.
 * @property {Record<string, unknown>} replies By path and sorted parameters.
 * @property {number} seeds How many sets of questions it holds.
 * @property {string[]} parts The large values that replies share.
 * @property {Record<string, {name: string, values: string[], default: string}[]>} choices By path.
 * @property {Climbed[]} graphs
 * @property {{rung: string, word: string, mostLetters: number, notAWord: string, tooLong: string,
 *   illegal: Fields}} rules Those of `webviz/solve/marking.py`.
 *
 * @typedef {{query: Fields, words: string[], letters: string[][], neighbours: number[][],
 *   banned: string[], length: number | null}} Climbed A graph in which a ladder is made by hand.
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
  if (path === "mark") return marked(recorded, asked);
  if (path === "learn/built") return { status: 200, body: builtFrom(asked) };
  // The page's query is as the server wrote it, and the only one that the lesson has.
  if (path === "spelling") return { status: 200, body: {} };
  const { at = "", view = "" } = asked;
  /** @type {Fields} */
  const made = { "learn/screen": { at, view }, "learn/outline": {} }[path] ?? { ...asked };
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
 * As when the answer is hidden: only whether each step is legal.
 * @param {Recording} recorded
 * @param {Fields} asked
 * @returns {Reply}
 */
function marked({ rules, graphs }, asked) {
  const graph = graphs.find(
    ({ query }) =>
      Object.entries(query).every(([key, value]) => asked[key] === value) &&
      !query.ban === !asked.ban,
  );
  if (!graph) return refusal(404, `This file does not hold that. It needs ${WHOLE}.`);
  const { words, neighbours, banned, length, letters } = graph;
  const typed = asked.ladder ?? "";
  /** @type {string[]} */
  const rungs = asked.graph ? parted(typed) : (typed.match(new RegExp(rules.rung, "gu")) ?? []);
  const refused = !asked.graph && rungs.map((rung) => whyNoWord(rules, rung)).find(Boolean);
  if (refused) return refusal(400, refused);
  learnLetters(letters);
  const ladder = rungs.map((rung) =>
    asked.graph ? asListed(rung, [...words, ...banned]) : spelling(rung),
  );
  /** @type {(from: string, to: string) => boolean} */
  const leads = (from, to) => !!neighbours[words.indexOf(from)]?.includes(words.indexOf(to));

  for (const [at, word] of (ladder[0] ? ladder : [""]).entries()) {
    const before = ladder[at - 1];
    const faults = {
      start: !at && word !== asked.start,
      ended: before === asked.end,
      repeated: ladder.indexOf(word) < at,
      length: length && lengthOf(word) !== length,
      banned: banned.includes(word),
      unlisted: !words.includes(word),
      against: at && !leads(before, word) && leads(word, before),
      far: at && !leads(before, word),
    };
    const fault = Object.entries(faults).find(([, holds]) => holds)?.[0];
    if (!fault) continue;
    const named = { before, word: at ? word : asked.start, size: counted(length ?? 0, "letter") };
    const message = reworded(filledIn(rules.illegal[fault], named));
    return { status: 200, body: { verdict: "illegal", message, at, ladder } };
  }
  const solved = ladder.at(-1) === asked.end;
  return {
    status: 200,
    body: { verdict: "unfinished", message: "", at: null, hint: null, solved, ladder, letters: [] },
  };
}

/** @type {Record<string, (short: string[], long: string[]) => boolean>} Whether a move joins two words. */
const MOVES = {
  change: (a, b) => a.length === b.length && a.filter((letter, i) => letter !== b[i]).length === 1,
  resize: (a, b) => b.some((_, i) => `${b.filter((_, j) => j !== i)}` === `${a}`),
  swap: (a, b) =>
    b.some(
      (_, i) => i && `${[...b.slice(0, i - 1), b[i], b[i - 1], ...b.slice(i + 1)]}` === `${a}`,
    ),
  anagram: (a, b) => `${[...a].sort()}` === `${[...b].sort()}`,
};

/**
 * No recording could hold every list that a student may type, so this is a small BFS of its own.
 * With no server to lay a picture out, the ladders themselves stand in for it.
 * @param {Fields} asked
 */
function builtFrom({ start, end, words, moves = "change" }) {
  const typed = [...new Set(words.split(","))];
  const whyIgnored = (/** @type {string} */ word) =>
    !(/^\d/.test(start) ? /^\d+$/ : /^\p{L}[\p{L}\p{M}]*$/u).test(word)
      ? "not a word"
      : !moves.includes("resize") &&
        lengthOf(word) !== lengthOf(start) &&
        `not ${counted(lengthOf(start), "letter")}`;
  const ignored = typed.map((word) => [word, whyIgnored(spelling(word))]).filter(([, why]) => why);
  const bank = [...new Set([start, end, ...typed.map(spelling)])]
    .filter((word) => !whyIgnored(word))
    .sort();
  const lettersIn = new Map(bank.map((word) => [word, word.match(/\P{M}\p{M}*/gu) ?? []]));
  /** @type {(a: string, b: string) => boolean} */
  const areJoined = (a, b) => {
    const [short, long] = [a, b]
      .map((word) => [...(lettersIn.get(word) ?? [])])
      .sort((x, y) => x.length - y.length);
    return a !== b && moves.split(/[ ,]+/).some((move) => MOVES[move](short, long));
  };
  const reached = new Map([[start, { dist: 0, ways: 1n, ladders: [[start]] }]]);
  for (const [word, { dist, ways, ladders }] of reached) {
    for (const next of bank.filter((other) => areJoined(word, other))) {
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
