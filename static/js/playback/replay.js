/**
 * The state of a search after any number of its events. It is always replayed from the start,
 * so a step looks the same however it was reached.
 */

/** @import { Model } from "./model.js" */

export const DEQUEUED = 0;
export const DISCOVERED = 1;
export const ADDED_WAYS = 2;
export const PASSED_OVER = 3;
export const IMPROVED = 4;
export const BACKED_UP = 5;
export const RESTARTED = 6;
export const CUT_OFF = 7;
export const MET = 8;
// Not events, but the moments at which the longer strides stop.
export const WORD_DONE = -2;
export const LAYER_DONE = -3;
const KIND_NAMES = new Map([
  [DEQUEUED, "dequeued"],
  [DISCOVERED, "discovered"],
  [ADDED_WAYS, "added_ways"],
  [PASSED_OVER, "passed_over"],
  [IMPROVED, "improved"],
  [BACKED_UP, "backed_up"],
  [RESTARTED, "restarted"],
  [CUT_OFF, "cut_off"],
  [MET, "met"],
  [WORD_DONE, "word_done"],
  [LAYER_DONE, "layer_done"],
]);

export const UNSEEN = 0;
export const QUEUED = 1;
export const DONE = 2;

/**
 * @typedef {object} State
 * @property {number} step
 * @property {boolean} finished
 * @property {Uint8Array} status
 * @property {Int32Array} dist -1 until a word is discovered.
 * @property {string[]} ways
 * @property {number[]} ranks
 * @property {number} dequeues How many there have been.
 * @property {number[]} queue The frontier: a queue front first, a stack or a path oldest first.
 * @property {number} current The word last dequeued, or -1.
 * @property {number} since The step at which it was dequeued.
 * @property {number} kind The last event's kind, or -1.
 * @property {number} subject The last event's word, or -1.
 * @property {string} waysBefore That word's WAYS before the event.
 */

/**
 * @param {Model} model
 * @param {number} step
 * @returns {State}
 */
export function stateAt(model, step) {
  const { trace, words } = model.scene;
  const status = new Uint8Array(words.length);
  const dist = new Int32Array(words.length).fill(-1);
  const ways = new Array(words.length).fill("0");
  const finished = step >= model.total;
  const ranks = new Array(trace?.ranks.length ? words.length : 0).fill(0);
  const moment = {
    ranks,
    dequeues: 0,
    current: -1,
    since: 0,
    kind: -1,
    subject: -1,
    waysBefore: "0",
  };
  if (!trace) {
    for (const fact of model.scene.dag) {
      status[fact.id] = DONE;
      dist[fact.id] = model.bandOf[fact.id];
      ways[fact.id] = fact.ways;
    }
    return { step, finished, status, dist, ways, queue: [], ...moment };
  }

  const onPath = trace.frontier === "path";
  let entered = onPath ? [] : [0];
  let change = 0;
  [status[0], dist[0], ways[0]] = [QUEUED, 0, "1"];
  for (let event = 0; event < Math.min(step, model.total); event++) {
    const kind = trace.kinds[event];
    const subject = trace.subjects[event];
    moment.kind = kind;
    moment.subject = subject;
    moment.waysBefore = ways[subject];
    if (kind === DEQUEUED) {
      status[subject] = onPath ? QUEUED : DONE;
      moment.current = subject;
      moment.since = event + 1;
      moment.dequeues++;
      if (onPath) entered.push(subject);
      else if (trace.frontier === "stack") entered.pop();
    } else if (kind === BACKED_UP) {
      status[entered.pop() ?? 0] = DONE;
      moment.current = subject;
    } else if (kind !== PASSED_OVER && kind !== CUT_OFF && kind !== MET) {
      if (kind === RESTARTED) {
        status.fill(UNSEEN);
        dist.fill(-1);
        [entered, moment.current] = [[], -1];
      }
      if (ranks.length) ranks[subject] = trace.ranks[change];
      dist[subject] = trace.dist[change];
      ways[subject] = trace.ways[change++];
      if (kind === DISCOVERED || kind === RESTARTED) status[subject] = QUEUED;
      if (kind === DISCOVERED && !onPath) entered.push(subject);
    }
  }
  if (trace.frontier === "queue") entered = entered.slice(moment.dequeues);
  if (trace.frontier === "ranked") {
    entered = entered.filter((id) => status[id] === QUEUED);
    entered.sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
  }
  return { step, finished, status, dist, ways, queue: entered, ...moment };
}

/**
 * The name of this moment, as the pseudocode's `lit` has it.
 * @param {State} state
 */
export function momentOf(state) {
  if (state.finished) return state.queue.length ? "stopped" : "emptied";
  return KIND_NAMES.get(state.kind) ?? "before";
}

/**
 * The words that have added their WAYS to a word so far, each with what it added.
 * @param {Model} model
 * @param {State} state
 * @param {number} id
 * @returns {[word: string, ways: string][]}
 */
export function termsOf(model, state, id) {
  const { trace, words } = model.scene;
  if (!trace) return model.facts.get(id)?.sum ?? [];
  /** @type {[string, string][]} */
  const terms = [];
  let current = 0;
  for (let event = 0; event < state.step; event++) {
    const kind = trace.kinds[event];
    if (kind === DEQUEUED) current = trace.subjects[event];
    else if (trace.subjects[event] === id && kind !== PASSED_OVER) {
      terms.push([words[current], state.ways[current]]);
    }
  }
  return terms;
}

/**
 * The neighbours that the current word has looked at so far.
 * @param {Model} model
 * @param {State} state
 * @returns {{id: number, kind: number}[]}
 */
export function looksOf(model, state) {
  const { trace } = model.scene;
  if (!trace) return [];
  const ids = trace.subjects.slice(state.since, state.step);
  return ids.map((id, index) => ({ id, kind: trace.kinds[state.since + index] }));
}
