/** From the address to a moment of one search, and the cursor that the player moves. */

import { stepOf } from "./address.js";
import { narrate } from "./narration.js";
import { stateAt } from "./replay.js";
import { atStride, nextStop, strideOf } from "./strides.js";

/** @import { Fields } from "./address.js" */
/** @import { Model } from "./model.js" */
/** @import { Cursor } from "./views/player.js" */

/**
 * @param {Model} model
 * @param {Fields} view
 * @param {number} [furthest] A step that playback may not pass.
 */
export function playbackOf(model, view, furthest = model.total) {
  const step = Math.min(stepOf(view.step, model.total), furthest);
  const stride = strideOf(model, view.by);
  const state = atStride(model, stateAt(model, step), stride);
  /** @type {Cursor} */
  const cursor = {
    step,
    stride,
    total: model.total,
    speed: view.speed,
    narration: narrate(model, state),
    next: (direction) => Math.min(nextStop(model, stride, step, direction), furthest),
  };
  return { state, cursor };
}
