/** The lesson that is being written in this browser, and those that were saved from it. */

import { inBrowser } from "../../ui/storage.js";
import { DEFAULT_LIST, isNoEnd, QUERY_KEYS } from "./address.js";
import { trackOf } from "./asking.js";
import { FORMAT, upToDate } from "./draft-format.js";
import { choosesList, sourceOf } from "./recent-lists.js";
import { SITE } from "./site.js";

/**
 * @typedef {Record<string, any>} Table A part, or a whole lesson, with the keys of a lesson's file.
 * @typedef {{lesson: Table & {part: Table[]}, changed: boolean}} Draft `changed` means not saved.
 * @typedef {{id: string, title: string}} OfferedLesson
 */

/** The keys that say what a lesson or a part searches. */
export const SEARCH_KEYS = [
  ...QUERY_KEYS.filter((key) => key !== "extra" && key !== "original"),
  "name",
];
/** The keys that say what a part shows of its search. */
export const MOMENT_KEYS = ["step", "by", "word", "ladder", "mine", "hide", "view"];
/** @type {OfferedLesson[]} */
const BUNDLED = [
  { id: "full", title: "The full lesson (50 minutes)" },
  { id: "short", title: "The short lesson (15 minutes)" },
];

/** @returns {Draft} */
export const emptyDraft = () => ({
  lesson: { format: FORMAT, title: "My lesson", part: [] },
  changed: false,
});

export function storedDraft() {
  const draft = inBrowser.read("lesson-draft", /** @type {Draft | null} */ (null));
  return draft && upToDate(draft);
}
export const storeDraft = (/** @type {Draft} */ draft) => inBrowser.write("lesson-draft", draft);

/** The unsaved drafts that the user left in order to work on another. */
export function draftsAside() {
  return inBrowser.read("drafts-aside", /** @type {Draft[]} */ ([])).map(upToDate);
}

/**
 * Keeps a draft that is being left, if it has unsaved work.
 * @param {Draft} draft
 * @param {Draft} takenUp The draft that takes its place, and so is no longer aside.
 * @returns {boolean} False if the browser had no room for the unsaved work.
 */
export function putAside(draft, takenUp) {
  const others = draftsAside().filter((each) => !sameJson(each, takenUp));
  if (draft.changed) return inBrowser.write("drafts-aside", [draft, ...others]);
  inBrowser.write("drafts-aside", others);
  return true;
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
function sameJson(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

const savedLessons = () => inBrowser.read("lessons", /** @type {OfferedLesson[]} */ ([]));

/** The teacher's lessons if this is a static site, then ours, then those saved in this browser. */
export function lessonsOffered() {
  const ofSite = SITE?.lessons ?? [];
  const own = savedLessons().filter(({ id }) => !ofSite.some((lesson) => lesson.id === id));
  return [...ofSite, ...BUNDLED, ...own];
}

/**
 * Adds a lesson to those that are offered. Every version has its own id, and may have the same
 * title, so the time of saving goes into the title.
 * @param {string} id
 * @param {string} title
 */
export function noteSaved(id, title) {
  const when = new Date().toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const others = savedLessons().filter((each) => each.id !== id);
  inBrowser.write("lessons", [{ id, title: `${title} (saved ${when})` }, ...others]);
}

/**
 * The table cut down to those of the keys that have a value.
 * @param {Table} table
 * @param {string[]} keys
 * @returns {Table}
 */
export function only(table, keys) {
  const given = keys.filter((key) => table[key] || isNoEnd(table, key));
  return Object.fromEntries(given.map((key) => [key, table[key]]));
}

/**
 * The search of Solve, with its defaults spelt out. Left empty, they would mean the lesson's own.
 * @param {import("./address.js").Fields} state
 */
function searchIn(state) {
  const defaultList = state.words || state.graph ? {} : { list: DEFAULT_LIST };
  return { ...defaultList, ...only(state, SEARCH_KEYS), track: trackOf(state) };
}

/**
 * A graph has one drawing, so whatever runs on the same graph as Solve takes the one that is there.
 * @param {Table[]} tables
 * @param {import("./address.js").Fields} state
 */
function redraw(tables, state) {
  for (const table of tables) {
    if (choosesList(table) && sourceOf(table) === sourceOf(state)) table.drawing = state.drawing;
  }
}

/**
 * Adds a question about a moment of Solve to the draft, unless its last part is already that.
 * @param {import("./address.js").Fields} state
 * @returns {number} The number of the part.
 */
export function addMoment(state) {
  const draft = storedDraft() ?? emptyDraft();
  const search = searchIn(state);
  const moment = { ...only(state, MOMENT_KEYS), step: state.step || "end" };
  const part = { use: "question", ...search, ...moment };
  // A lesson that begins with this moment runs on its graph.
  if (!draft.changed && draft.lesson.part.length === 0)
    draft.lesson = { format: FORMAT, title: draft.lesson.title, ...search, part: [] };
  const parts = draft.lesson.part;
  if (state.drawing) redraw([draft.lesson, ...parts], state);
  if (!sameJson(parts.at(-1), part)) parts.push(part);
  storeDraft({ ...draft, changed: true });
  return parts.length;
}
