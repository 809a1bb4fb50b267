/** Two searches on one clock and one layout, for the bug lab and for Compare. */

import { modelOf } from "../playback/model.js";
import { stepOf } from "../playback/playback.js";
import {
  ADDED_WAYS,
  BACKED_UP,
  CUT_OFF,
  DEQUEUED,
  DISCOVERED,
  IMPROVED,
  MET,
  RESTARTED,
  stateAt,
} from "../playback/replay.js";
import { nextStop } from "../playback/strides.js";
import { grouped } from "../ui/format.js";

/** @import { Fields } from "../shell/address.js" */
/** @import { Model } from "../playback/model.js" */
/** @import { State } from "../playback/replay.js" */
/** @import { Scene, Trace } from "../playback/types.js" */

/** @param {{scene: Scene, traces: Trace[]}} data */
export function modelsOf({ scene, traces }) {
  return traces.map((trace) => modelOf({ ...scene, trace }));
}

/**
 * The clock counts events. A search that finishes first waits for the other.
 * @param {Model[]} models
 * @param {Fields} view
 */
export function pairAt(models, view) {
  const longer = models[1].total > models[0].total ? models[1] : models[0];
  const step = stepOf(view.step, longer.total);
  const stride = ["word", "layer"].includes(view.by) ? view.by : "edge";
  return {
    states: models.map((model) => stateAt(model, Math.min(step, model.total))),
    cursor: {
      step,
      stride,
      total: longer.total,
      speed: view.speed,
      next: (/** @type {1 | -1} */ direction) => nextStop(longer, stride, step, direction),
    },
  };
}

/**
 * What a search has just done. It says no more, since a faulty search has no good reasons.
 * @param {Model} model
 * @param {State} state
 * @param {boolean} counts Whether this search keeps WAYS.
 */
export function deedOf(
  { scene },
  { step, kind, current, subject, dist, ways, waysBefore, ranks },
  counts,
) {
  if (step === 0) return `starts with *${scene.start}*.`;
  const [word, next] = [`*${scene.words[current]}*`, `*${scene.words[subject]}*`];
  const value = counts ? `WAYS ${grouped(ways[subject])}` : `DIST ${dist[subject]}`;
  switch (kind) {
    case DEQUEUED:
      return scene.trace?.frontier === "path" ? `visits ${word}.` : `takes ${word}.`;
    case DISCOVERED:
      return current < 0
        ? `starts from ${next} too.`
        : `${word} ${counts ? "queues" : "discovers"} ${next}, with ${value}.`;
    case ADDED_WAYS:
      return `${word} raises WAYS[${next}] from ${grouped(waysBefore)} to ${grouped(ways[subject])}.`;
    case IMPROVED:
      return `${word} gives ${next} a shorter way, ${value}.`;
    case BACKED_UP:
      return `backs up to ${next}.`;
    case RESTARTED:
      return `starts a round with a limit of ${ranks[subject]} steps.`;
    case CUT_OFF:
      return `${word} cuts off ${next}, which is over the limit.`;
    case MET:
      return `${word} meets the other side at ${next}.`;
    default:
      return `${word} passes over ${next}.`;
  }
}
