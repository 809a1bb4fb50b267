/** Stands in for `transport.js` in the lesson's file, and plays the replies recorded there. */

/**
 * @typedef {object} Recording `webviz/course/lesson_file.py` makes it.
 * @property {Record<string, unknown>} replies By path and sorted parameters.
 * @property {string[]} parts
 * @property {Record<string, Record<string, string>>} defaults By path.
 * @property {number} seeds
 */

const WHOLE = "the whole of Word ladders, from your teacher's server or your own";

const packed = atob(document.querySelector("#recording")?.textContent ?? "");
const bytes = new Blob([Uint8Array.from(packed, (letter) => letter.charCodeAt(0))]);
/** @type {Promise<Recording>} */
const recording = new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).json();

/**
 * @param {Recording} recorded
 * @param {string} path
 * @param {Record<string, string>} asked
 */
function replyTo({ replies, parts }, path, asked) {
  const key = new URLSearchParams(asked);
  key.sort();
  /** @type {(text: string) => any} */
  const whole = (text) =>
    JSON.parse(text, (_, value) => (value?.$ === undefined ? value : whole(parts[value.$])));
  return whole(JSON.stringify(replies[`${path}?${key}`] ?? null));
}

/**
 * Every legal ladder is recorded, so the first word that leads out of them is the illegal one.
 * @param {Recording} recorded
 * @param {Record<string, string>} asked
 */
function markOf(recorded, asked) {
  /** @type {string[]} */
  const ladder = asked.ladder.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const upTo = (/** @type {number} */ count) =>
    replyTo(recorded, "mark", { ...asked, ladder: ladder.slice(0, count).join() });
  const at = ladder.findIndex((_, i) => !upTo(i + 1));
  if (at < 0) return upTo(ladder.length);
  const [before, word] = [ladder[at - 1], ladder[at]];
  const faults = [
    before === asked.end && `The ladder has already ended at *${before}*.`,
    ladder.indexOf(word) < at && `*${word}* is already on this ladder.`,
    !asked.words.split(",").includes(word) && `*${word}* is not in the word list.`,
    `*${before}* to *${word}* is not one step.`,
  ];
  return { verdict: "illegal", message: faults.find(Boolean), at, ladder, letters: [] };
}

/** @type {typeof import("./transport.js").exchange} */
export async function exchange(url) {
  const [recorded, [route, search]] = [await recording, url.split("?")];
  const path = route.replace("/api/internal/", "");
  const asked = { ...recorded.defaults[path], ...Object.fromEntries(new URLSearchParams(search)) };
  if (asked.word) asked.word = asked.word.toLowerCase();
  if (path === "learn/predict")
    asked.seed = String((((Number(asked.seed) || 1) - 1) % recorded.seeds) + 1);
  const body = path === "mark" ? markOf(recorded, asked) : replyTo(recorded, path, asked);
  const message =
    path === "learn/patterns"
      ? `This file has only the lesson's words. Others need ${WHOLE}.`
      : `This file does not hold that. It needs ${WHOLE}.`;
  return body ? { status: 200, body } : { status: 404, body: { error: { message } } };
}
