/** The Explore page: the map of a whole list with its figures, and puzzles made from it. */

import { serialise } from "../shell/address.js";
import { get } from "../shell/api.js";
import { createSession } from "../shell/session.js";
import { el, fill, find, onPlainClick, setValue } from "../ui/dom.js";
import { counted, grouped } from "../ui/format.js";
import { createMapTab, UNCHOSEN } from "./map-tab.js";
import { createPuzzles } from "./puzzles.js";

/** @typedef {import("./map-tab.js").Survey | import("./puzzles.js").PuzzleSet} Shown */

const SETTINGS = ["tab", "length", "steps", "solutions", "seed"];
const FRESH = { ...UNCHOSEN, play: "", mine: "" };

const main = find(document, "main");
const lengths = find(document, "#length", HTMLSelectElement);
/** @type {import("../shell/session.js").Session} */
const session = createSession({
  example: {},
  viewKeys: [...SETTINGS, ...Object.keys(FRESH)],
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
  pause: () => mapTab.pause(),
});
const puzzles = createPuzzles(main, session);
const mapTab = createMapTab(main, session);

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
  fill(find(main, ".notices"));
  mapTab.close();
  puzzles.close();
  if ("puzzles" in shown) puzzles.open(shown);
  else mapTab.open(shown);
}

/** @param {Shown} shown */
function render(shown) {
  setValue(lengths, String(shown.stats.length ?? "all"));
  if ("puzzles" in shown) puzzles.render(shown);
  else mapTab.render();
}

lengths.addEventListener("change", () => session.change({ ...FRESH, length: lengths.value }));
onPlainClick(".activities a", ({ dataset: { tab = "" } }) => {
  const view = session.seenView();
  if (tab !== (view.tab || "map")) session.revisit(`${tab} ${view.length}`, { ...FRESH, tab });
});
session.start();
