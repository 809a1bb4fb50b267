/** The Learn page. The address names one activity, which runs on the page's query. */

import { createSession } from "../shell/session.js";
import { createViews } from "../shell/views.js";
import { find } from "../ui/dom.js";
import { bugs } from "./bugs.js";
import { compare } from "./compare.js";
import { lesson } from "./lesson.js";
import { createOutline, placeOf } from "./outline.js";
import { patterns } from "./patterns.js";
import { predict } from "./predict.js";
import { createStage } from "./stage.js";

/** @import { Activity, Opened, Setting } from "./stage.js" */

/** @type {Map<string, Activity>} */
const ACTIVITIES = new Map(Object.entries({ lesson, patterns, predict, bugs, compare }));
const SETTINGS = ["activity", "screen", "seed", "fault", "left", "right"];
const PROGRESS = ["step", "answers", "mine", "word", "count", "hide", "view", "on"];
const FRESH = Object.fromEntries([...SETTINGS, ...PROGRESS, "by"].map((key) => [key, ""]));
const nameOf = (/** @type {string} */ asked) => (ACTIVITIES.has(asked) ? asked : "lesson");
/** @type {Opened | null} */
let opened = null;
/** @type {Setting} */
let setting = {};

const outline = createOutline(
  (stop) => placeOf(stop) === placeOf(session.seenView()) || goTo(stop),
);
/** @type {import("./stage.js").Stage} */
const stage = createStage(
  (change) => session.change(change),
  {
    followPlan,
    title: () => outline.titleOf(session.view),
    markDone: () => outline.markDone(session.view),
  },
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
  placesOf: (view) => [placeOf(view)],
  answer: () => opened?.answer?.(),
  waiting: () => "Loading…",
  loadKeys: [...SETTINGS, "word", "hide", "on"],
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
    outline.show(session.query, session.view);
    opened?.close?.();
    opened = activity.open(content, stage, session);
  },
  render: () => opened?.render(),
  pause: stage.player.pause,
});
/** @type {import("../shell/views.js").Views} */
const views = createViews(session);

/**
 * A student finds a part as they left it. A class meets each stop afresh.
 * @param {Record<string, string>} stop
 */
function goTo(stop) {
  const here = session.seenView();
  if (here.present || placeOf(stop) === placeOf(here)) session.change({ ...FRESH, ...stop });
  else session.revisit(placeOf(stop), { ...FRESH, ...stop });
}

/** @param {1 | -1} direction */
function followPlan(direction) {
  const next = outline.beside(session.view, direction);
  if (next) goTo(next);
}

const formToggle = find(document, ".form-toggle");
formToggle.addEventListener("click", () => {
  formToggle.ariaExpanded = String(formToggle.ariaExpanded !== "true");
});
session.start();
