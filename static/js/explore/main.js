/** The Explore page: the map of a whole list with its figures, and puzzles made from it. */

import { createMap } from "../picture/map.js";
import { serialise } from "../shell/address.js";
import { ApiError, createLane, get, urlOf } from "../shell/api.js";
import { createSession } from "../shell/session.js";
import { el, fill, find, onPlainClick, setValue } from "../ui/dom.js";
import { counted, grouped } from "../ui/format.js";
import { bindKeys } from "../ui/keys.js";
import { showFigures, showRings } from "./figures.js";
import { createPuzzles } from "./puzzles.js";

/** @import { Atlas } from "../picture/map.js" */
/** @import { Rings, SolveLink, Stats } from "./figures.js" */
/** @import { PuzzleSet } from "./puzzles.js" */
/** @typedef {(Atlas & {stats: Stats}) | PuzzleSet} Shown */

const SETTINGS = ["tab", "length", "steps", "solutions", "seed"];
const FRESH = { word: "", from: "", ring: "", play: "", mine: "" };

const main = find(document, "main");
const lengths = find(document, "#length", HTMLSelectElement);
const wordPanel = find(main, ".map-word");
const map = createMap(find(main, "#graph"), choose, findElsewhere);
const session = createSession({
  example: {},
  viewKeys: [...SETTINGS, "word", "from", "ring", "play", "mine"],
  keptKeys: SETTINGS,
  listKeys: ["length", "steps"],
  loadKeys: SETTINGS,
  ownKeys: ["mine"],
  placesOf: ({ tab, length, steps, solutions, seed, play }) => [
    `${tab || "map"} ${length}`,
    ...(tab === "puzzles" ? [[length, steps, solutions, seed, play || 1].join()] : []),
  ],
  waiting: () => "Loading…",
  /** @returns {Promise<Shown>} */
  fetch(query, { tab, length, steps, solutions, seed }, signal) {
    if (tab !== "puzzles") return get("internal/explore/map", { ...query, length }, signal);
    return get("internal/explore/puzzles", { ...query, length, steps, solutions, seed }, signal);
  },
  open,
  render,
  pause: () => {},
});
const puzzles = createPuzzles(main, session);
const lane = createLane((error) => {
  const { word } = asked;
  choose("");
  session.showError(error, () => choose(word));
});
/** @type {{word: string, rings?: Rings}} */
let asked = { word: "" };
/** A word that Find has gone to another map for. */
let sought = "";

/** @type {SolveLink} */
const solveLink = (start, end, text) =>
  el("a", { href: urlOf("", { ...session.query, start, end }) }, text);

/** @param {string} word */
function choose(word) {
  if (word !== session.view.word)
    session.change({ word, from: word && session.view.word, ring: "" });
}

/**
 * A word of another length is on another map.
 * @param {string} typed
 */
async function findElsewhere(typed) {
  try {
    const { word, length } = await get("internal/explore/locate", {
      ...session.seen(),
      word: typed,
    });
    sought = word;
    if ([String(length), "all"].includes(lengths.value)) choose(word);
    else session.change({ ...FRESH, length: String(length), word });
    return "";
  } catch (error) {
    if (error instanceof ApiError) return error.message;
    throw error;
  }
}

/** @param {string} word */
function visit(word) {
  choose(word);
  map.goTo(word);
}

/** @param {Shown} shown */
function open(shown) {
  const { stats } = shown;
  const tab = "puzzles" in shown ? "puzzles" : "map";
  main.dataset.tab = tab;
  for (const link of document.querySelectorAll(".activities a")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    link.search = serialise({
      ...session.query,
      tab: link.dataset.tab ?? "",
      length: session.view.length,
    });
    link.ariaCurrent = link.dataset.tab === tab ? "page" : null;
  }
  const options = stats.lengths.map(([length, count]) =>
    el("option", { value: String(length) }, `${counted(length, "letter")} (${grouped(count)})`),
  );
  fill(lengths, ...options, el("option", { value: "all" }, "All lengths"));
  lengths.disabled = session.query.moves.includes("resize");
  lengths.title = lengths.disabled
    ? "Adding and removing letters joins words of every length."
    : "";

  const words = `${counted(stats.words, "word")}${stats.length ? ` of ${counted(stats.length, "letter")}` : ""}`;
  const title =
    tab === "map" ? `${words}, ${counted(stats.islands, "island")}` : `Puzzles from ${words}`;
  find(main, "#answer").textContent = title;
  document.title = `${title} · Word ladders`;
  const partial = "words" in shown && shown.words.length < stats.words;
  fill(
    find(main, ".notices"),
    partial &&
      el(
        "p",
        {},
        `This graph is too large to map whole. The map holds the largest islands that fit: ${counted(shown.words.length, "word")}. The figures count every word.`,
      ),
  );

  lane.cancel();
  asked = { word: "" };
  puzzles.close();
  if ("puzzles" in shown) puzzles.open(shown);
  else showFigures(find(main, ".figures"), stats, solveLink, visit);
}

/** @param {Shown} shown */
function render(shown) {
  setValue(lengths, String(shown.stats.length ?? "all"));
  if ("puzzles" in shown) return puzzles.render(shown);
  const { word, from, length } = session.view;
  if (word !== asked.word) {
    asked = { word };
    lane.cancel();
    if (word) {
      return void lane.run(
        (signal) => get("internal/explore/rings", { ...session.query, length, word }, signal),
        (rings) => {
          asked.rings = rings;
          session.render();
          if (word === sought) map.goTo(word);
          sought = "";
        },
      );
    }
  }
  const { rings } = asked;
  const ring = Number(session.view.ring) || 0;
  wordPanel.hidden = !rings;
  if (rings) showRings(wordPanel, rings, { ring: ring || 1, from }, solveLink, visit);
  map.show(shown, rings ? { dist: rings.dist, farthest: rings.rings.length - 1, ring } : null);
}

lengths.addEventListener("change", () => session.change({ ...FRESH, length: lengths.value }));
onPlainClick(".activities a", ({ dataset: { tab = "" } }) => {
  const view = session.seenView();
  if (tab !== (view.tab || "map")) session.revisit(`${tab} ${view.length}`, { ...FRESH, tab });
});
const ringPicker = find(wordPanel, "select", HTMLSelectElement);
ringPicker.addEventListener("change", () => session.change({ ring: ringPicker.value }));
find(wordPanel, ".clear").addEventListener("click", () => choose(""));
bindKeys({ Escape: () => choose("") });
session.start();
