/** Everything that the painters need to draw one frame. */

import { BACKED_UP, DEQUEUED } from "../playback/replay.js";
import { changedPlaces } from "../ui/letters.js";

/** @import { Model } from "../playback/model.js" */
/** @import { State } from "../playback/replay.js" */
/** @import { Viewport } from "./camera.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Palette } from "./palette.js" */

/**
 * @typedef {object} Look What a page asks the picture to show.
 * @property {State} state
 * @property {number} [chosen] A word's id.
 * @property {string[]} [ladder]
 * @property {"ways" | "dist" | "none"} [badge] By default, WAYS.
 * @property {boolean} [literal] Even at the end, show no more than this search has seen.
 * @property {boolean} [bare] Just the graph: no bands and no search.
 *
 * @typedef {object} Emphasis
 * @property {Map<number, number>} before For each word of the chosen ladder, the one before it.
 * @property {Set<number> | null} through The words on the ladders through the chosen word.
 * @property {number} active The word whose neighbours are being looked at, or -1.
 * @property {number} looked The neighbour being looked at, or -1.
 * @property {boolean} complete Whether every edge shows, looked at or not.
 *
 * @typedef {object} Links Worked out once for a scene.
 * @property {Map<number, number[]>} parents
 * @property {Map<number, number[]>} children
 * @property {(a: number, b: number) => number} lookedAt The step of the first look along an edge.
 *
 * @typedef {{model: Model, geometry: Geometry, palette: Palette, viewport: Viewport, links: Links}
 *   & Look & Emphasis & {look: Look}} Frame
 */

/**
 * @param {Model} model
 * @returns {Links}
 */
export function linksOf({ scene, pills }) {
  const parents = new Map(pills.map((id) => [id, /** @type {number[]} */ ([])]));
  const children = new Map(pills.map((id) => [id, /** @type {number[]} */ ([])]));
  for (const { from, to } of scene.network.edges) {
    parents.get(to)?.push(from);
    children.get(from)?.push(to);
  }
  /** @type {(a: number, b: number) => number} */
  const key = (a, b) => Math.min(a, b) * scene.words.length + Math.max(a, b);
  const steps = new Map();
  let current = 0;
  scene.trace?.subjects.forEach((id, event) => {
    const kind = scene.trace?.kinds[event];
    if (kind === DEQUEUED || kind === BACKED_UP) current = id;
    else if (parents.has(current) && !steps.has(key(current, id))) {
      steps.set(key(current, id), event + 1);
    }
  });
  return { parents, children, lookedAt: (a, b) => steps.get(key(a, b)) ?? Infinity };
}

/**
 * @param {Model} model
 * @param {Links} links
 * @param {Look} look
 * @returns {Emphasis}
 */
export function emphasisOf(model, links, { state, chosen = -1, ladder = [], literal }) {
  const ids = ladder.map((word) => model.ids.get(word) ?? -1);
  const before = new Map(ids.map((id, i) => [id, ids[i - 1] ?? -1]));
  before.delete(-1);
  let through = null;
  if (model.facts.has(chosen) && links.parents.has(chosen)) {
    through = new Set([...reach(chosen, links.parents), ...reach(chosen, links.children)]);
  }
  const active = state.finished ? -1 : state.current;
  const looked = active < 0 || state.subject === active ? -1 : state.subject;
  return { before, through, active, looked, complete: state.finished && !literal };
}

/**
 * @param {number} start
 * @param {Map<number, number[]>} steps
 */
function reach(start, steps) {
  const found = new Set([start]);
  for (const id of found) for (const next of steps.get(id) ?? []) found.add(next);
  return found;
}

/**
 * The places of the letters that change on the way into a word: along the chosen ladder if it
 * is on it, and otherwise along any shortest ladder.
 * @param {Frame} frame
 * @param {number} id
 */
export function changedLetters({ model, links, before, state, complete }, id) {
  const { words } = model.scene;
  const sources = before.has(id) ? [before.get(id) ?? -1] : (links.parents.get(id) ?? []);
  const used = sources.filter(
    (source) => source >= 0 && (complete || links.lookedAt(source, id) <= state.step),
  );
  return new Set(used.flatMap((source) => changedPlaces(words[source], words[id])));
}
