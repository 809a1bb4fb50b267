/** The chosen word: its DIST, the sum that makes its WAYS, and the ladders through it. */

import { isNeeded } from "../playback/model.js";
import { termsOf } from "../playback/replay.js";
import { el, find, refill, rich, setText } from "../ui/dom.js";
import { counted, grouped, sumText } from "../ui/format.js";

/** @import { Model } from "../playback/model.js" */
/** @import { State } from "../playback/replay.js" */

/**
 * @param {Model} model
 * @param {State} state
 * @param {number} id
 */
function waysLine(model, state, id) {
  if (!model.total && model.scene.reason) return "No search was run.";
  if (state.dist[id] < 0)
    return state.finished ? "The search never reached it." : "Not discovered yet.";
  if (id === 0) return "WAYS = 1, as START.";
  const [terms, ways] = [termsOf(model, state, id), `*${grouped(state.ways[id])}*`];
  return terms.length === 1
    ? `WAYS = ${ways}, from *${terms[0][0]}*`
    : `WAYS = ${sumText(terms)} = ${ways}`;
}

/**
 * @param {Model} model
 * @param {number} id
 */
function laddersLine(model, id) {
  const { count } = model.scene;
  const through = model.facts.get(id)?.through;
  if (!through) return "On no shortest ladder.";
  if (isNeeded(model, id)) return "◆ Every shortest ladder needs it.";
  if (through === count) return `Every shortest ladder ${id === 0 ? "starts" : "ends"} here.`;
  return `On ${grouped(through)} of the ${counted(count, "shortest ladder")}.`;
}

/**
 * @param {HTMLElement} root
 * @param {Model} model
 * @param {State} state
 * @param {number} chosen With no word chosen (-1), the one that the search is at shows.
 */
export function showWord(root, model, state, chosen) {
  const id = chosen >= 0 ? chosen : state.finished ? model.endId : Math.max(state.subject, 0);
  setText(find(root, ".word-name"), model.scene.words[id]);
  setText(find(root, ".word-dist"), state.dist[id] < 0 ? "" : `DIST ${state.dist[id]}`);
  find(root, ".clear").hidden = chosen < 0;
  find(root, ".ban").hidden = chosen <= 0 || chosen === model.endId;
  refill(find(root, ".word-facts"), [
    el("p", {}, ...rich(waysLine(model, state, id))),
    el("p", { class: "muted" }, laddersLine(model, id)),
  ]);
}
