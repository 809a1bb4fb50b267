/**
 * The lists and graphs that this browser has used, and what they are called. They are kept in the
 * browser and not on the server, so that nobody else can see which they are.
 *
 * Each is known by its *source*, which is how an address names it: `list=…`, `words=…` or `graph=…`.
 */

import { inBrowser } from "../../ui/storage.js";
import { DEFAULT_LIST } from "./address.js";
import { SITE } from "./site.js";

/** @import { Fields } from "./address.js" */

/**
 * @typedef {object} RecentList
 * @property {string} source
 * @property {string} name
 * @property {string} [familiar] The id of its commonest words, if they were stored with it.
 */

/** The `original` of a list or a graph that was begun from nothing in the editor. */
export const FROM_NOTHING = "nothing";

const STORAGE_KEY = "lists";
// A bundled graph is no recent list, but may have a drawing. So drawings are kept apart.
const DRAWINGS_KEY = "drawings";
// More would make the list picker too long to use.
const MOST_RECENT_LISTS = 30;
// As `MAX_LIST_NAME_LETTERS` on the server.
const LONGEST_NAME = 200;
// So much of its id tells one unnamed list from another.
const DIGITS_OF_ID_SHOWN = 4;
// The id of what is stored is a hash, which no bundled list's name looks like.
const STORED_ID = /^[0-9a-f]+$/;
// A graph that is written out has edges, as in `A-B` or `A>B`, or a maze's rows, as in `SX/XE`.
const WRITTEN_GRAPH = /[->/]/;
// The one bundled graph whose name looks like an edge.
const BUNDLED_LIKE_AN_EDGE = "one-way";

/** @type {RecentList[]} For a browser that blocks storage. */
let inMemory = [];
/** @type {Map<string, string>} The names that came in links, by source. */
const namesFromLinks = new Map();

/** @returns {RecentList[]} The most recently used first. */
export function recentLists() {
  try {
    /** @type {RecentList[]} */
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "[]");
    return stored.filter(
      (item) => typeof item?.source === "string" && typeof item.name === "string",
    );
  } catch {
    return inMemory;
  }
}

/** @param {string} source */
export function findRecent(source) {
  return recentLists().find((list) => list.source === source);
}

/** @param {RecentList[]} lists */
function store(lists) {
  inMemory = lists.slice(0, MOST_RECENT_LISTS);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(inMemory));
  } catch {
    // These are a convenience: the address still opens the list.
  }
}

/**
 * Puts a list first among the recent ones.
 * @param {RecentList} list
 */
export function keepAsRecent(list) {
  store([list, ...recentLists().filter(({ source }) => source !== list.source)]);
}

/** @param {string} source */
export function forget(source) {
  store(recentLists().filter((list) => list.source !== source));
  rememberDrawing({ ...fieldsOf(source), drawing: "" });
}

/** @returns {{source: string, drawing: string}[]} The most recently made first. */
function drawings() {
  const stored = inBrowser.read(DRAWINGS_KEY, /** @type {any} */ ([]));
  return Array.isArray(stored) ? stored.filter((item) => typeof item?.drawing === "string") : [];
}

/**
 * The drawing that this browser last gave the query's list or graph, or "".
 * @param {Fields} query
 */
export function drawingOf(query) {
  return drawings().find(({ source }) => source === sourceOf(query))?.drawing ?? "";
}

/**
 * Remembers the query's drawing for its list or graph, or that it now has none.
 * @param {Fields} query
 */
export function rememberDrawing(query) {
  // In a dictionary, a drawing is of one small island, and should not follow every later search.
  if (!query.graph && !canBeNamed(query)) return;
  if (query.original) return; // It is remembered when the draft is saved.
  const source = sourceOf(query);
  const others = drawings().filter((item) => item.source !== source);
  const own = query.drawing ? [{ source, drawing: query.drawing }] : [];
  inBrowser.write(DRAWINGS_KEY, [...own, ...others].slice(0, MOST_RECENT_LISTS));
}

/**
 * The source of a query's list or graph, as in `list=common`.
 * @param {Fields} query
 */
export function sourceOf({ list, words, graph }) {
  if (graph) return `graph=${graph}`;
  if (words) return `words=${words}`;
  return `list=${list || DEFAULT_LIST}`;
}

/**
 * The inverse of `sourceOf`.
 * @param {string} source
 * @returns {Fields}
 */
export function fieldsOf(source) {
  const fields = { list: "", words: "", graph: "" };
  if (source === `list=${DEFAULT_LIST}`) return fields;
  const equals = source.indexOf("=");
  return { ...fields, [source.slice(0, equals)]: source.slice(equals + 1) };
}

/**
 * Whether the query names a list or a graph, and does not just leave it at the default.
 * @param {Fields} query
 */
export function choosesList({ list, words, graph }) {
  return !!(list || words || graph);
}

/**
 * Whether the list or the graph is one that a user has stored on the server.
 * @param {Fields} query
 */
export function isStored({ list, graph }) {
  return STORED_ID.test(graph || list || "");
}

/**
 * Whether the address holds the words or the edges themselves.
 * @param {Fields} query
 */
export function isInLink({ words, graph = "" }) {
  if (words) return true;
  return WRITTEN_GRAPH.test(graph) && graph.toLowerCase() !== BUNDLED_LIKE_AN_EDGE;
}

/**
 * Whether the list is a user's own, and so can be given a name. A bundled one has its own.
 * @param {Fields} query
 */
function canBeNamed(query) {
  return isInLink(query) || isStored(query);
}

/**
 * Notes what a link calls its list.
 * @param {Fields} query
 * @param {string} name It may be "".
 */
export function noteName(query, name) {
  if (name.trim() && canBeNamed(query))
    namesFromLinks.set(sourceOf(query), name.trim().slice(0, LONGEST_NAME));
}

/**
 * What someone has called this list, or "". The user's own name for it comes before a link's.
 * @param {Fields} query
 */
export function nameOf(query) {
  if (!canBeNamed(query)) return "";
  const ownName = findRecent(sourceOf(query))?.name;
  if (ownName && ownName !== placeholderName(query)) return ownName;
  return listOfSite(query)?.name ?? namesFromLinks.get(sourceOf(query)) ?? "";
}

/**
 * The query's list or graph among those that a teacher has put into this site, if it is one.
 * @param {Fields} query
 */
function listOfSite(query) {
  return SITE?.lists.find(({ source }) => source === sourceOf(query));
}

/**
 * The name of a stored list that nobody has named, as in "Shared list 3fa9".
 * @param {Fields} query
 */
function placeholderName({ list = "", graph }) {
  const kind = graph ? "graph" : "list";
  return `Shared ${kind} ${(graph || list).slice(0, DIGITS_OF_ID_SHOWN)}`;
}

/**
 * Puts a stored list that came by link among the recent ones too. A link's drawing is remembered,
 * but never in place of the user's own.
 * @param {Fields} query
 */
export function rememberLinkedList(query) {
  if (query.original) return; // A draft is kept only if it is saved.
  if (query.drawing && !drawingOf(query)) rememberDrawing(query);
  if (!isStored(query) || listOfSite(query)) return;
  const source = sourceOf(query);
  const name = nameOf(query) || placeholderName(query);
  const known = findRecent(source);
  if (known?.name !== name) keepAsRecent({ ...known, source, name });
}
