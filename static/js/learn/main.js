/** The Learn page. The address names one activity, which runs on the page's query. */

import { serialise } from "../address.js";
import { find, onPlainClick } from "../dom.js";
import { createSession } from "../session.js";
import { bugs } from "./bugs.js";
import { compare } from "./compare.js";
import { lesson } from "./lesson.js";
import { patterns } from "./patterns.js";
import { predict } from "./predict.js";
import { createStage } from "./stage.js";

/** @import { Activity, Opened } from "./stage.js" */

/** @type {Map<string, Activity>} */
const ACTIVITIES = new Map(Object.entries({ lesson, patterns, predict, bugs, compare }));
const SETTINGS = ["activity", "screen", "seed", "fault", "left", "right"];
const PROGRESS = ["step", "answers", "mine", "word", "count", "hide"];

const nameOf = (/** @type {string} */ asked) => (ACTIVITIES.has(asked) ? asked : "lesson");
/** @type {Opened | null} */
let opened = null;

const stage = createStage((change) => session.change(change));
const session = createSession({
  example: { start: "cold", end: "warm", words: find(document, "main").dataset.lessonWords ?? "" },
  viewKeys: [...SETTINGS, ...PROGRESS, "by", "speed"],
  keptKeys: [...SETTINGS, "speed"],
  loadKeys: [...SETTINGS, "word"],
  async fetch(query, view, signal) {
    const activity = ACTIVITIES.get(nameOf(view.activity)) ?? lesson;
    return { activity, content: await activity.fetch(query, view, signal) };
  },
  open({ activity, content }) {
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

onPlainClick(".activities a", (link) => {
  const fresh = Object.fromEntries([...SETTINGS, ...PROGRESS, "by"].map((key) => [key, ""]));
  session.change({ ...fresh, activity: link.dataset.activity ?? "" });
});
session.start();
