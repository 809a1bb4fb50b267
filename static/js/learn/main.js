/** The Learn page. The address names one activity, which runs on the page's query. */

import { serialise } from "../shell/address.js";
import { createSession } from "../shell/session.js";
import { createViews } from "../shell/views.js";
import { find, onPlainClick } from "../ui/dom.js";
import { bugs } from "./bugs.js";
import { compare } from "./compare.js";
import { lesson } from "./lesson.js";
import { patterns } from "./patterns.js";
import { predict } from "./predict.js";
import { createStage } from "./stage.js";

/** @import { Activity, Opened, Setting } from "./stage.js" */

/** @type {Map<string, Activity>} */
const ACTIVITIES = new Map(Object.entries({ lesson, patterns, predict, bugs, compare }));
const SETTINGS = ["activity", "screen", "seed", "fault", "left", "right"];
const PROGRESS = ["step", "answers", "mine", "word", "count", "hide", "view"];
const FRESH = Object.fromEntries([...SETTINGS, ...PROGRESS, "by"].map((key) => [key, ""]));
const GUESS_FIRST = { hide: "1", step: "0", by: "word" };
/** @type {Record<string, string>[]} The order of docs/teaching.md, which a clicker follows. */
const PLAN = [
  ...["1", "2"].map((screen) => ({ screen })),
  { activity: "patterns" },
  ...["3", "4", "5", "6"].map((screen) => ({ screen })),
  { activity: "predict", by: "word" },
  { activity: "bugs", fault: "plus-one", ...GUESS_FIRST },
  { screen: "7" },
  { activity: "compare", ...GUESS_FIRST },
  { screen: "8" },
];

const nameOf = (/** @type {string} */ asked) => (ACTIVITIES.has(asked) ? asked : "lesson");
/** @type {Opened | null} */
let opened = null;
/** @type {Setting} */
let setting = {};

/** @type {import("./stage.js").Stage} */
const stage = createStage(
  (change) => session.change(change),
  followPlan,
  (scene, query, view) =>
    views.chartFor(
      scene,
      query ?? { ...session.query, ...setting.query },
      view ?? (session.view.view || setting.view || ""),
    ),
);
const session = createSession({
  example: { start: "cold", end: "warm", words: find(document, "main").dataset.lessonWords ?? "" },
  viewKeys: [...SETTINGS, ...PROGRESS, "by", "speed", "built"],
  keptKeys: [...SETTINGS, "speed", "count", "built", "view"],
  listKeys: ["built"],
  ownKeys: ["mine", "answers"],
  placesOf: ({ activity, screen }) =>
    nameOf(activity) === "lesson" ? ["lesson", `screen ${screen || 1}`] : [activity],
  waiting: () => "Loading…",
  loadKeys: [...SETTINGS, "word", "hide"],
  async fetch(query, view, signal) {
    const activity = ACTIVITIES.get(nameOf(view.activity)) ?? lesson;
    const content = await activity.fetch(query, view, signal);
    const its = activity.setting?.(content, view) ?? {};
    const needsChart = its.hangs || (view.view || its.view) === "graph";
    if (needsChart && content.scene) await views.load({ ...query, ...its.query }, signal);
    return { activity, content, its };
  },
  open({ activity, content, its }) {
    setting = its;
    for (const link of document.querySelectorAll(".activities a")) {
      if (!(link instanceof HTMLAnchorElement)) continue;
      link.search = serialise({ activity: link.dataset.activity ?? "", ...session.query });
      link.ariaCurrent = link.dataset.activity === nameOf(session.view.activity) ? "page" : null;
    }
    opened?.close?.();
    opened = activity.open(content, stage, session);
  },
  render: () => opened?.render(),
  pause: stage.player.pause,
});
/** @type {import("../shell/views.js").Views} */
const views = createViews(session);

/**
 * While presenting, the clicker goes on from the end of one part to the next.
 * @param {1 | -1} direction
 */
function followPlan(direction) {
  const { present, activity, screen } = session.view;
  const isHere = (/** @type {Record<string, string>} */ part) =>
    nameOf(activity) === "lesson" ? part.screen === (screen || "1") : part.activity === activity;
  const next = PLAN[PLAN.findIndex(isHere) + direction];
  if (present && next) session.change({ ...FRESH, ...next });
}

onPlainClick(".activities a", ({ dataset: { activity = "" } }) => {
  if (activity !== nameOf(session.seenView().activity))
    session.revisit(activity, { ...FRESH, activity });
});
const formToggle = find(document, ".form-toggle");
formToggle.addEventListener("click", () => {
  formToggle.ariaExpanded = String(formToggle.ariaExpanded !== "true");
});
session.start();
