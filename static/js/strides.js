/** The steps at which playback stops: after each edge, each word or each layer. */

import { DEQUEUED } from "./replay.js";

/** @import { Model } from "./model.js" */

/**
 * @param {Model} model
 * @param {string} stride
 * @param {number} step
 */
export function isStop(model, stride, step) {
  const { trace } = model.scene;
  if (!trace || step <= 0 || step >= model.total || stride === "edge") return true;
  if (trace.kinds[step] !== DEQUEUED) return false;
  if (stride === "word") return true;
  const previous = trace.subjects[trace.kinds.lastIndexOf(DEQUEUED, step - 1)];
  return model.bandOf[previous] !== model.bandOf[trace.subjects[step]];
}

/**
 * @param {Model} model
 * @param {string} stride
 * @param {number} step
 * @param {1 | -1} direction
 */
export function nextStop(model, stride, step, direction) {
  let next = step + direction;
  while (!isStop(model, stride, next)) next += direction;
  return Math.max(0, Math.min(model.total, next));
}
