/** From the address to a moment of one search, and the cursor that the player moves. */

import { narrate } from "./narration.js";
import { stateAt } from "./replay.js";
import { atStride, nextStop, strideOf } from "./strides.js";

/** @import { Model } from "./model.js" */
/** @import { Cursor } from "./player.js" */

/**
 * @param {string} text
 * @param {number} total
 * @returns {number} The step that the address names; without one, the finished search.
 */
export function stepOf(text, total) {
  return /^\d+$/.test(text) ? Math.min(Number(text), total) : total;
}

/**
 * @param {Model} model
 * @param {Record<string, string>} view
 * @param {object} [options]
 * @param {number} [options.furthest] A step that playback may not pass.
 * @param {boolean} [options.counts] Whether the narration tells of WAYS.
 */
export function playbackOf(model, view, { furthest = model.total, counts = true } = {}) {
  const step = Math.min(stepOf(view.step, model.total), furthest);
  const stride = strideOf(model, view.by);
  const state = atStride(model, stateAt(model, step), stride);
  /** @type {Cursor} */
  const cursor = {
    step,
    stride,
    total: model.total,
    speed: view.speed,
    narration: narrate(model, state, counts),
    next: (direction) => Math.min(nextStop(model, stride, step, direction), furthest),
  };
  return { state, cursor };
}
