/** One sentence for each step. Stars mark words for `rich`. */

import { counted, grouped, listed, sumText } from "../ui/format.js";
import {
  ADDED_WAYS,
  DEQUEUED,
  DISCOVERED,
  LAYER_DONE,
  looksOf,
  PASSED_OVER,
  termsOf,
  WORD_DONE,
} from "./replay.js";

/** @import { Model } from "./model.js" */
/** @import { State } from "./replay.js" */

/**
 * @param {Model} model
 * @param {State} state
 * @param {boolean} [counts] False for a class that has not met WAYS yet.
 */
export function narrate(model, state, counts = true) {
  if (state.finished) return ending(model, state, counts);
  if (state.step === 0) {
    return `The queue holds only START, *${model.scene.start}*, with DIST 0${counts ? " and WAYS 1" : ""}.`;
  }
  if (state.kind === LAYER_DONE) return lastLayer(state);
  return state.kind === WORD_DONE
    ? lastWord(model, state, counts)
    : lastEvent(model, state, counts);
}

/**
 * @param {Model} model
 * @param {State} state
 * @param {boolean} counts
 */
function lastEvent({ scene }, { kind, current, subject, dist, ways, waysBefore }, counts) {
  const [word, next] = [`*${scene.words[current]}*`, `*${scene.words[subject]}*`];
  const values = `DIST ${dist[subject]}${counts ? ` and WAYS ${grouped(ways[subject])}` : ""}`;
  if (kind === DEQUEUED) return `Take ${word} from the front of the queue; it has ${values}.`;
  if (kind === DISCOVERED)
    return `${word} discovers ${next}, which joins the queue with ${values}.`;
  if (kind === ADDED_WAYS) {
    const sum = `${grouped(waysBefore)} + ${grouped(ways[current])} = ${grouped(ways[subject])}`;
    return `${word} reaches ${next} by an equally short ladder${counts ? `, so WAYS[${next}] = ${sum}` : ""}.`;
  }
  const where = dist[subject] === dist[current] ? "the same layer" : "an earlier layer";
  return `${word} passes over ${next}: it is in ${where}, at DIST ${dist[subject]}.`;
}

/**
 * @param {Model} model
 * @param {State} state
 * @param {boolean} counts
 */
function lastWord(model, state, counts) {
  const { words } = model.scene;
  const looks = looksOf(model, state);
  const named = (/** @type {number} */ kind) =>
    listed(looks.filter((look) => look.kind === kind).map(({ id }) => `*${words[id]}*`));
  const deeds = [
    named(DISCOVERED) && `discovers ${named(DISCOVERED)}`,
    named(ADDED_WAYS) &&
      `${counts ? "adds its WAYS to" : "meets the already queued"} ${named(ADDED_WAYS)}`,
  ].filter(Boolean);
  const word = `*${words[state.current]}* (DIST ${state.dist[state.current]})`;
  return `${word} leaves the queue and ${deeds.join(", and ") || "finds nothing new"}.`;
}

/**
 * @param {State} state
 */
function lastLayer({ dist, subject, queue }) {
  const next = `layer ${dist[subject]}: ${counted(queue.length, "word")}`;
  return `Layer ${dist[subject] - 1} is finished, and the queue holds exactly ${next}.`;
}

/**
 * @param {Model} model
 * @param {State} state
 * @param {boolean} counts
 */
function ending(model, state, counts) {
  const { start, end, distance, count, reason } = model.scene;
  if (reason?.code === "not-connected") {
    return `The queue is empty and *${end}* was never discovered, so no ladder exists.`;
  }
  if (distance === null) return "There is no search to play.";
  if (distance === 0) return `*${start}* is both START and END: one ladder, of no steps.`;
  if (!counts) return `Layer ${distance - 1} is finished, and *${end}* has DIST ${distance}.`;
  const terms = termsOf(model, state, model.endId);
  const brief = terms.length > 1 && sumText(terms).length < 50;
  const final = `WAYS[*${end}*] is final: ${brief ? `${sumText(terms)} = ` : ""}${grouped(count)}.`;
  const verb = new Map([
    [DISCOVERED, "discovers"],
    [ADDED_WAYS, "adds to"],
    [PASSED_OVER, "passes over"],
  ]).get(state.kind);
  if (!verb) return `Layer ${distance - 1} is finished, so ${final}`;
  const { words } = model.scene;
  return `*${words[state.current]}* ${verb} *${words[state.subject]}*, which ends layer ${distance - 1}, so ${final}`;
}
