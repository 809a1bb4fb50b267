/** The Learn page. Its address names a position of the lesson, or a lab, on the page's query. */

import { showSource } from "../shell/session/page-source.js";
import { createSession } from "../shell/session/session.js";
import { viewOf } from "../shell/session/views.js";
import { parse, QUERY_KEYS, serialise } from "../shell/state/address.js";
import { sameForm } from "../shell/state/asking.js";
import { nameOf, noteName } from "../shell/state/recent-lists.js";
import { get } from "../shell/transport/api.js";
import { find, onPlainClick } from "../ui/dom.js";
import { WORD_LIST } from "../ui/nouns.js";
import { inTab } from "../ui/storage.js";
import { partsDone, workingAlone } from "./alone.js";
import { createClicker } from "./clicker.js";
import { USUAL_QUERY } from "./lesson-query.js";
import { createOtherLessons } from "./other-lessons.js";
import { createOutline } from "./outline.js";
import { labOf, placeOf, positionKey } from "./places.js";
import { PLAY, partOf, startOf } from "./positions.js";
import { createProgramDialog } from "./program-dialog.js";
import { createScreen } from "./screen.js";
import { createStage } from "./stage.js";
import { createTeacher } from "./teacher.js";

/**
 * @import { Fields } from "../shell/state/address.js"
 * @import { News, Outline } from "./types.js"
 *
 * @typedef {Partial<News> & {lab?: any, outline?: Outline}} Shown What has been loaded: a screen,
 *   or a class's news with its screen, or a lab's data with the lesson's outline.
 */

const inLab = () => session.view.at === PLAY;
const inLesson = () => !inLab();

/** @type {import("../shell/session/parameters.js").Parameters} These end with the lab or the part. */
const OF_ONE_PLACE = {
  at: { clearedBy: [], loads: true },
  activity: { clearedBy: [], loads: inLab },
  fault: { clearedBy: [], loads: inLab },
  left: { clearedBy: [], loads: inLab },
  right: { clearedBy: [], loads: inLab },
  // These four hold a student's own run, in the bug lab.
  output: { clearedBy: ["query"], loads: inLab },
  trace: { clearedBy: ["query"], loads: inLab },
  case: { clearedBy: ["query"], loads: inLab },
  rest: { clearedBy: ["query"], loads: inLab },
  word: { clearedBy: ["query"], loads: inLab },
  hide: { clearedBy: [], loads: inLab },
  on: { clearedBy: ["query"], loads: inLab },
  step: { clearedBy: ["query"] },
  by: { clearedBy: ["query"] },
  count: { clearedBy: [] },
  view: { clearedBy: ["graph"], loads: inLesson },
};
const KEYS_OF_PLACE = Object.keys(OF_ONE_PLACE);
const BLANK_PLACE = parse("", KEYS_OF_PLACE);

// The lesson's file has no Python, and so it checks no programs and leads to no other lessons.
const hasPython = document.querySelector("#program-dialog") !== null;
// Nor has it live classes, and nor has a static site.
const hasClasses = document.querySelector("#start-class") !== null;
const example = wholeQuery(USUAL_QUERY);
noteName(example, USUAL_QUERY.name ?? "");

/** @type {ReturnType<typeof createSession<Shown>>} */
const session = createSession({
  example,
  parameters: {
    ...OF_ONE_PLACE,
    seed: { clearedBy: [], loads: inLesson },
    speed: { clearedBy: [] },
    lesson: { clearedBy: [], loads: inLesson },
  },
  holdsAnswers: true,
  answer() {
    const { question, answer } = session.data?.screen ?? {};
    if (!question) return undefined;
    return { shown: Boolean(answer), toggle: () => clicker.press(answer ? "back" : "next") };
  },
  waiting: () => "Loading…",
  wayBack: "Keep the {node}s that I had",
  fetch: (query, view, signal, inAddress) =>
    placeOf(view) === PLAY
      ? fetchLab(query, view, signal)
      : fetchScreen(query, view, signal, inAddress),
  settle,
  open,
  render,
  pause: () => stage.player.pause(),
});
const stage = createStage(session);
const screens = createScreen(stage);
const showOutline = createOutline(goToPart);
/** @type {ReturnType<typeof createTeacher> | null} */
const teacher = hasClasses ? createTeacher(session, requestForLesson) : null;
const clicker = createClicker(session, teacher, goTo, () => goTo(positionLeftForLab()));
stage.checkProgram = hasPython ? createProgramDialog(session) : null;
const showOtherLessons = hasPython ? createOtherLessons(session, example) : null;
let renderLab = () => {};

/**
 * The query in some fields, with every key that a query has, and no other.
 * @param {Fields} fields
 */
function wholeQuery(fields) {
  return parse(serialise(fields), QUERY_KEYS);
}

/**
 * The position to return to from a lab. If the lab was opened by a link, the lesson's part about
 * the same thing stands in.
 * @returns {string}
 */
function positionLeftForLab() {
  const partAboutLab = startOf(session.view.activity || "1");
  return teacher?.position() ?? inTab.read(positionKey(session.view), partAboutLab);
}

/**
 * All that the server needs to make the screen at a position.
 * @param {string} at
 * @param {Fields} query
 * @param {Fields} view
 * @returns {Fields}
 */
function requestFor(at, query, { seed, view, lesson }) {
  return { ...query, name: nameOf(query), seed, view, lesson, at };
}

/**
 * The request for where the user is in the lesson, or was before they opened a lab.
 * @returns {Fields}
 */
function requestForLesson() {
  return requestFor(inLab() ? positionLeftForLab() : session.view.at, session.query, session.view);
}

/**
 * The query that a lab runs on. A lab may borrow another pair and list than the page's.
 * @param {{borrowed?: Fields}} lab
 * @param {Fields} query
 */
function queryOfLab({ borrowed }, query) {
  return borrowed ? wholeQuery(borrowed) : query;
}

/**
 * Which view a lab shows: "graph" or "layers". On a dictionary the graph view is the default, since
 * only its map shows what each search sees.
 * @param {{dictionary?: boolean, scene: import("../playback/types.js").Scene}} lab
 * @param {Fields} view
 */
function viewOfLab({ dictionary, scene }, { view }) {
  return viewOf(scene, view || (dictionary ? "graph" : ""));
}

/**
 * Fetches a lab's data and the lesson's outline, and its graph layout if that will be shown.
 * @param {Fields} query
 * @param {Fields} view
 * @param {AbortSignal} signal
 * @returns {Promise<Shown>}
 */
async function fetchLab(query, view, signal) {
  const lab = await labOf(view).fetch(query, view, signal);
  if (lab.scene && viewOfLab(lab, view) === "graph")
    await stage.views.load(queryOfLab(lab, query), signal);
  const outline = await get("internal/learn/outline", { ...query, lesson: view.lesson }, signal);
  return { lab, outline };
}

/**
 * Fetches the screen at the view's position. In a live class, this also moves the class there.
 * @param {Fields} query
 * @param {Fields} view
 * @param {AbortSignal} signal
 * @param {boolean} inAddress Whether this is what the address says, and not a change by the user.
 * @returns {Promise<Shown>}
 */
async function fetchScreen(query, view, signal, inAddress) {
  // A change of START, END or list restarts the part, or an answer could come before its question.
  const isNewQuery = !inAddress && session.data && !sameForm(query, session.query);
  const request = requestFor(isNewQuery ? startOf(placeOf(view)) : placeOf(view), query, view);
  // Opening an address never moves a running class. The page shows where the class is instead.
  const news = await teacher?.fetchNews(inAddress ? null : request, inLab(), signal);
  if (news) return news;
  const screen = await get("internal/learn/screen", request, signal);
  if (screen.answer) await teacher?.noteAnswerShown(request);
  return { screen };
}

/**
 * What the address is to say of what has been loaded, which may not be what was asked for.
 * @param {Shown} shown
 * @param {Fields} view
 * @returns {import("../shell/session/session.js").Settled}
 */
function settle({ screen, parameters: ofClass, view: viewOfClass }, view) {
  if (!screen) return { view: { at: PLAY } };
  const place = { ...BLANK_PLACE, at: screen.at, view: viewOfClass ?? view.view };
  // The browser's history gets an entry for each part, but in a class it gets none.
  if (!ofClass) {
    const isSamePart = partOf(screen.at) === partOf(session.view.at);
    return { view: place, replaces: inLesson() && isSamePart };
  }
  return {
    query: wholeQuery(ofClass),
    view: { ...place, seed: ofClass.seed ?? "", lesson: ofClass.lesson ?? "" },
    replaces: inLesson(),
  };
}

/**
 * Runs once for each load. It notes the position of a screen, or sets the stage up for a lab.
 * @param {Shown} shown
 */
function open({ lab, screen }) {
  if (screen) {
    inTab.write(positionKey(session.view), screen.at);
    teacher?.startIfAsked();
    return;
  }
  screens.close();
  showSource(lab.scene?.source ?? WORD_LIST);
  stage.main.dataset.part = session.view.activity;
  stage.main.dataset.phase = PLAY;
  stage.graphLayoutFor = (scene) =>
    stage.views.graphLayoutFor(scene, queryOfLab(lab, session.query), viewOfLab(lab, session.view));
  renderLab = labOf(session.view).open(lab, stage, session);
}

/**
 * Draws the lab or the screen, and then the outline and the controls round it.
 * @param {Shown} shown
 */
function render({ screen, outline = screen?.outline, version, round, picture }) {
  const topic = { ...session.query, lesson: session.view.lesson };
  // A lesson's own order is a part of that lesson, and so of no name under which answers are kept.
  const answersKey = serialise({
    ...topic,
    order: session.query.order === example.order ? "" : session.query.order,
  });
  const inClass = version !== undefined;
  if (!screen) {
    renderLab();
  } else if (inClass) {
    screens.show(screen, { round }, picture);
  } else {
    const student = workingAlone(answersKey, screen, () => goTo(screen.next));
    screens.show(screen, student);
  }
  const done = inClass ? [] : partsDone(answersKey);
  const searchFor = (/** @type {string} */ at) => serialise({ ...topic, at });
  if (outline) showOutline(session.view.at, outline, { done, searchFor });
  showOtherLessons?.(inClass);
  teacher?.show();
  clicker.show();
}

/**
 * Goes to a position of the lesson, if one is given. A view that the user chose lasts until the
 * part ends.
 * @param {string | null} [at]
 */
function goTo(at) {
  if (!at) return;
  const isSamePart = partOf(at) === partOf(session.view.at);
  session.change(isSamePart ? { at } : { ...BLANK_PLACE, at });
}

/**
 * Goes to a part that was chosen in the outline. Choosing the present part in the outline does not
 * restart it.
 * @param {string} at
 */
function goToPart(at) {
  if (partOf(at) !== partOf(session.seenView().at)) goTo(at);
}

onPlainClick("a.to-lab", (link) => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  session.change(parse(link.search, KEYS_OF_PLACE));
  scrollTo(0, 0);
});
onPlainClick("a.predict-again", () => {
  const seed = Number(session.view.seed) || 1;
  session.change({ seed: String(seed + 1), at: startOf("predict") });
});
if (hasPython) {
  const formToggle = find(document, ".form-toggle");
  formToggle.onclick = () => {
    formToggle.ariaExpanded = String(formToggle.ariaExpanded !== "true");
  };
}
session.start();
