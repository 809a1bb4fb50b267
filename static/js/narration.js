/** One sentence for each step. Stars mark words for `rich`. */

import { counted, grouped, listed, sumText } from "./format.js";
import { ADDED_WAYS, DEQUEUED, DISCOVERED, looksOf, termsOf } from "./replay.js";
import { isStop } from "./strides.js";

/** @import { Model } from "./model.js" */
/** @import { State } from "./replay.js" */

/**
 * @param {Model} model
 * @param {State} state
 * @param {string} stride
 */
export function narrate(model, state, stride) {
  if (state.finished) return ending(model, state);
  if (state.step === 0) {
    return `The queue holds only START, *${model.scene.start}*, with DIST 0 and WAYS 1.`;
  }
  if (stride === "edge" || !isStop(model, stride, state.step)) return lastEvent(model, state);
  return stride === "word" ? lastWord(model, state) : lastLayer(model, state);
}

/**
 * @param {Model} model
 * @param {State} state
 */
export function lastEvent({ scene }, { kind, current, subject, dist, ways, waysBefore }) {
  const [word, next] = [`*${scene.words[current]}*`, `*${scene.words[subject]}*`];
  const values = `DIST ${dist[subject]} and WAYS ${grouped(ways[subject])}`;
  if (kind === DEQUEUED) return `Take ${word} from the front of the queue; it has ${values}.`;
  if (kind === DISCOVERED)
    return `${word} discovers ${next}, which joins the queue with ${values}.`;
  if (kind === ADDED_WAYS) {
    const sum = `${grouped(waysBefore)} + ${grouped(ways[current])} = ${grouped(ways[subject])}`;
    return `${word} reaches ${next} by an equally short ladder, so WAYS[${next}] = ${sum}.`;
  }
  const where = dist[subject] === dist[current] ? "the same layer" : "an earlier layer";
  return `${word} passes over ${next}: it is in ${where}, at DIST ${dist[subject]}.`;
}

/**
 * @param {Model} model
 * @param {State} state
 */
function lastWord(model, state) {
  const { words } = model.scene;
  const looks = looksOf(model, state);
  const named = (/** @type {number} */ kind) =>
    listed(looks.filter((look) => look.kind === kind).map(({ id }) => `*${words[id]}*`));
  const deeds = [
    named(DISCOVERED) && `discovers ${named(DISCOVERED)}`,
    named(ADDED_WAYS) && `adds its WAYS to ${named(ADDED_WAYS)}`,
  ].filter(Boolean);
  const word = `*${words[state.current]}* (DIST ${state.dist[state.current]})`;
  return `${word} leaves the queue and ${deeds.join(", and ") || "finds nothing new"}.`;
}

/**
 * @param {Model} _model
 * @param {State} state
 */
function lastLayer(_model, { dist, current, queue }) {
  const next = `layer ${dist[current] + 1}: ${counted(queue.length, "word")}`;
  return `Layer ${dist[current]} is finished, and the queue holds exactly ${next}.`;
}

/**
 * @param {Model} model
 * @param {State} state
 */
function ending(model, state) {
  const { start, end, distance, count, reason } = model.scene;
  if (reason?.code === "not-connected") {
    return `The queue is empty and *${end}* was never discovered, so no ladder exists.`;
  }
  if (distance === null) return "There is no search to play.";
  if (distance === 0) return `*${start}* is both START and END: one ladder, of no steps.`;
  const terms = termsOf(model, state, model.endId);
  const sum = terms.length > 1 && terms.length < 5 ? `${sumText(terms)} = ` : "";
  return `Layer ${distance - 1} is finished, so WAYS[*${end}*] is final: ${sum}${grouped(count)}.`;
}
