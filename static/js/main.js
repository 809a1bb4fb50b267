/** The Solve page. This module owns the state; the views only show it and report changes. */

import { parse, QUERY_KEYS, stepOf } from "./address.js";
import { createLane, get } from "./api.js";
import { find } from "./dom.js";
import { pushAddress, replaceAddress } from "./history.js";
import { bindKeys } from "./keys.js";
import { normalise } from "./letters.js";
import { modelOf } from "./model.js";
import { narrate } from "./narration.js";
import { stateAt } from "./replay.js";
import { isStored, remember } from "./shelf.js";
import { atStride, nextStop, strideOf } from "./strides.js";
import { showAnswer } from "./views/answer.js";
import { createForm } from "./views/form.js";
import { createLadders, PAGE_SIZE } from "./views/ladders.js";
import { createOwnList } from "./views/own-list.js";
import { createPicture } from "./views/picture.js";
import { createPlayer } from "./views/player.js";
import { showWord } from "./views/word.js";
import { showCode, showQueue, showTable } from "./views/workings.js";

/** @import { Fields } from "./address.js" */
/** @import { ApiError } from "./api.js" */
/** @import { Model } from "./model.js" */
/** @import { LadderPage } from "./types.js" */

const VIEW_KEYS = ["step", "by", "speed", "word", "ladder", "from"];
const FIRST_EXAMPLE = { start: "fool", end: "sage" };

let query = parse("", QUERY_KEYS);
let view = parse("", VIEW_KEYS);
/** @type {{model: Model, page: LadderPage} | null} */
let shown = null;

const main = find(document, "main");
const graph = find(main, "#graph");
const side = find(main, ".side");
const form = createForm(find(document, "#query", HTMLFormElement), submit);
const picture = createPicture(graph, chooseWord);
const player = createPlayer(find(main, ".player"), changeView);
const ladders = createLadders(find(side, ".ladders"), changeView);
const searches = createLane(showBusy, showError);
const paging = createLane(() => {}, showError);

/** @param {boolean} busy */
function showBusy(busy) {
  main.ariaBusy = String(busy);
  graph.toggleAttribute("data-ready", !busy && shown !== null);
}

/** @param {ApiError} error */
function showError(error) {
  form.showError(error);
  if (shown) return;
  main.classList.add("empty");
  find(main, "#answer").textContent = "This search cannot be shown";
}

/**
 * @param {Fields} asked
 * @param {Fields} seen
 * @param {AbortSignal} signal
 * @returns {Promise<LadderPage>}
 */
function fetchPage(asked, { word, ladder, from }, signal) {
  let offset = /^\d+$/.test(from) ? from : "0";
  if (!from && !word && /^[1-9]\d*$/.test(ladder)) {
    offset = String(((BigInt(ladder) - 1n) / PAGE_SIZE) * PAGE_SIZE);
  }
  return get("internal/ladders", { ...asked, via: word, offset, limit: String(PAGE_SIZE) }, signal);
}

/**
 * @param {Fields} asked
 * @param {Fields} seen
 * @param {{push?: boolean, suggest?: boolean}} options
 *   `suggest` lets the server choose START and END if the list lacks them.
 */
function load(asked, seen, { push = false, suggest = false }) {
  player.pause();
  paging.cancel();
  searches.run(
    async (signal) => {
      const full = suggest
        ? { ...asked, ...(await get("internal/example", asked, signal)) }
        : asked;
      const parts = [get("internal/scene", full, signal), fetchPage(full, seen, signal)];
      const [scene, page] = await Promise.all(parts);
      return { full, scene, page };
    },
    ({ full, scene, page }) => {
      query = { ...full, start: scene.start, end: scene.end };
      view = seen;
      shown = { model: modelOf(scene), page };
      if (push) pushAddress({ ...query, ...view });
      remember(query, scene.listSize);
      if (suggest || !form.isEdited()) form.show(query);
      // Otherwise the clicker's keys would go to the field that was typed in.
      if (push && document.activeElement?.matches("#query input, .notices *") && !form.isEdited()) {
        graph.focus({ preventScroll: true });
      }
      document.title = `${scene.start} → ${scene.end} · Word ladders`;
      main.classList.remove("empty");
      showAnswer(main, scene, query, amend);
      render();
    },
  );
}

function loadAddress() {
  const asked = parse(location.search, QUERY_KEYS);
  const open = !asked.start && !asked.end;
  if (open) Object.assign(asked, FIRST_EXAMPLE);
  shown = null;
  form.show(asked);
  load(asked, parse(location.search, VIEW_KEYS), {
    suggest: open && !!(asked.list || asked.words),
  });
}

/**
 * A new search keeps the player's settings, and nothing else of the view.
 * @param {Fields} change
 */
function amend(change, suggest = false) {
  const asked = { ...query, ...change };
  form.show(asked);
  load(asked, { ...parse("", VIEW_KEYS), by: view.by, speed: view.speed }, { push: true, suggest });
}

/** @param {Fields} change What the form holds. */
function submit(change) {
  const otherList = change.list !== query.list || change.words !== query.words;
  const untouched = change.start === query.start && change.end === query.end;
  const ownList = !!change.words || isStored(change);
  amend(
    { ...change, endpoints: otherList ? "" : ruleFor(change) },
    otherList && untouched && ownList,
  );
}

/**
 * Leave to be unlisted goes with the words that were given it, so that a later slip is caught.
 * @param {Fields} change
 */
function ruleFor({ start, end }) {
  const allowed = [query.start, query.end].slice(
    0,
    ["start-free", "free"].indexOf(query.endpoints) + 1,
  );
  if (allowed.includes(normalise(end))) return "free";
  return allowed.includes(normalise(start)) ? "start-free" : "";
}

/** @param {string} word */
function chooseWord(word) {
  if (word !== view.word) changeView({ word, ladder: "", from: "" });
}

/** @param {Fields} change */
function changeView(change) {
  if (!shown || main.ariaBusy === "true") return player.pause();
  view = { ...view, ...change };
  replaceAddress({ ...query, ...view });
  render();
  if (!("from" in change)) return;
  paging.run(
    (signal) => fetchPage(query, view, signal),
    (page) => {
      if (shown) shown.page = page;
      render();
    },
  );
}

function render() {
  if (!shown) return;
  const { model, page } = shown;
  const step = stepOf(view.step, model.total);
  const stride = strideOf(model, view.by);
  const state = atStride(model, stateAt(model, step), stride);
  const chosen = model.ids.get(view.word) ?? -1;
  const ladder =
    page.ladders.find(({ number }) => number === view.ladder) ??
    (state.finished ? page.ladders[0] : undefined);

  side.classList.toggle("stepping", !state.finished);
  side.classList.toggle("untraced", !model.scene.trace);
  player.show({
    step,
    stride,
    total: model.total,
    speed: view.speed,
    narration: narrate(model, state),
    next: (direction) => nextStop(model, stride, step, direction),
  });
  showWord(side, model, state, chosen);
  ladders.show(page, ladder, model.scene.count);
  showCode(side, model.scene.code, state);
  showQueue(side, model, state);
  showTable(side, model, state, chooseWord);
  picture.show(model, { state, chosen, ladder: ladder?.words });
}

createOwnList(find(document, "#list-dialog", HTMLDialogElement), (list) =>
  submit({ ...form.typed(), ...list }),
);
find(side, ".clear").addEventListener("click", () => chooseWord(""));
for (const link of document.querySelectorAll(".examples a")) {
  link.addEventListener("click", (event) => {
    const { ctrlKey, metaKey, shiftKey } = /** @type {MouseEvent} */ (event);
    if (ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    amend(parse(/** @type {HTMLAnchorElement} */ (link).search, QUERY_KEYS));
  });
}
bindKeys({
  "+": () => picture.zoom(1.5),
  "=": () => picture.zoom(1.5),
  "-": () => picture.zoom(1 / 1.5),
  0: picture.fit,
  Escape: () => chooseWord(""),
});
addEventListener("popstate", loadAddress);
loadAddress();
