/** The picture as text: each band, with its words, their WAYS and their edges. */

import { isNeeded } from "../playback/model.js";
import { QUEUED } from "../playback/replay.js";
import { button, el, fill, find } from "../ui/dom.js";
import { counted, grouped, listed } from "../ui/format.js";
import { linksOf } from "./frame.js";

/** @import { Model } from "../playback/model.js" */
/** @import { State } from "../playback/replay.js" */
/** @typedef {{model: Model, state: State}} Pictured */

const MOST_DOTS = 30;
const MOST_BANDS = 600;

/**
 * @param {Pictured} pictured
 * @param {(word: string) => void} [onChoose]
 */
function bandsOf({ model, state }, onChoose) {
  const { words, bands, sideEdges, network, concealed: secret } = model.scene;
  const { lookedAt } = linksOf(model);
  const shown = (/** @type {number} */ id) => !secret || state.dist[id] >= 0;
  const joined = new Map(model.pills.map((id) => [id, /** @type {string[]} */ ([])]));
  for (const [a, b] of [...network.edges.map(({ from, to }) => [from, to]), ...sideEdges]) {
    if (secret && lookedAt(a, b) > state.step) continue;
    joined.get(a)?.push(words[b]);
    joined.get(b)?.push(words[a]);
  }

  /** @param {number} id */
  function pill(id) {
    const edges = joined.get(id) ?? [];
    const facts = [
      state.dist[id] < 0 ? "not discovered" : `WAYS ${grouped(state.ways[id])}`,
      state.status[id] === QUEUED && "waiting",
      model.facts.has(id) && (isNeeded(model, id) ? "on every ladder" : "on a ladder"),
      edges.length > 0 && `joined to ${listed(edges, 12)}`,
    ];
    const name = onChoose ? button(words[id], () => onChoose(words[id]), "chip word") : words[id];
    return el("li", {}, name, `: ${facts.filter(Boolean).join("; ")}`);
  }

  return bands.slice(0, MOST_BANDS).flatMap(({ label, size, front, others, dots }) => {
    const [pills, rest] = [[...front, ...others].filter(shown), dots.filter(shown)];
    if (secret && !pills.length && !rest.length) return [];
    const title = `${label}, ${counted(secret || !size ? pills.length + rest.length : size, "word")}`;
    const more =
      rest.length > 0 &&
      el(
        "li",
        {},
        `Also ${listed(
          rest.map((id) => words[id]),
          MOST_DOTS,
        )}`,
      );
    return el("li", {}, el("b", {}, title), el("ul", {}, ...pills.map(pill), more));
  });
}

/**
 * @param {HTMLDetailsElement} root
 * @param {(word: string) => void} [onChoose]
 */
export function createDescription(root, onChoose) {
  /** @type {Pictured[]} */
  let written = [];
  /** @type {Pictured[]} */
  let latest = [];

  // Only while it is open, since playback would otherwise pay for it at every step.
  function write() {
    const same = (/** @type {Pictured} */ { model, state }, /** @type {number} */ i) =>
      model === written[i]?.model && state.step === written[i].state.step;
    if (!root.open || (latest.length === written.length && latest.every(same))) return;
    written = [...latest];
    const parts = latest.flatMap((each, i) => [
      latest.length > 1 && el("li", {}, el("b", {}, i ? "The second search" : "The first search")),
      ...bandsOf(each, onChoose),
    ]);
    fill(find(root, "ol"), ...parts);
  }

  root.addEventListener("toggle", write);
  /** @param {Pictured[]} pictured */
  return (pictured) => {
    latest = pictured;
    write();
  };
}
