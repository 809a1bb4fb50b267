/** The parts of the lesson that `screen` numbers, each with something to do. */

import { modelOf } from "../playback/model.js";
import { playbackOf } from "../playback/playback.js";
import { DEQUEUED, stateAt } from "../playback/replay.js";
import { parse, QUERY_KEYS } from "../shell/address.js";
import { get } from "../shell/api.js";
import { button, el, fill, rich } from "../ui/dom.js";
import { lookFor, SHOWN } from "./question.js";
import { byHand, challenge } from "./workshop.js";

/** @import { Fields } from "../shell/address.js" */
/** @import { Scene } from "../playback/types.js" */
/** @import { Question } from "./question.js" */
/** @import { Activity, Opened, Session, Stage } from "./stage.js" */

/**
 * @typedef {{text: string, question: Question, moral: string, then: number, word: string,
 *   ladder: string[], scene: Scene, solved: Scene | null}} Screen
 */

const SCREENS = [
  { name: "by-hand" },
  { name: "graph", view: "graph" },
  { name: "layers", shows: "player queue", hangs: true },
  { name: "first-arrival", shows: "queue" },
  { name: "ways" },
  { name: "walk-back" },
  { name: "cost", view: "graph" },
  { name: "challenge" },
];

/** @param {Fields} view */
const indexOf = (view) =>
  Math.max(
    0,
    SCREENS.findIndex((_, i) => String(i + 1) === view.screen),
  );

/** @type {Activity} */
export const lesson = {
  fetch(query, view, signal) {
    const { name } = SCREENS[indexOf(view)];
    if (name === "by-hand" || name === "challenge")
      return get("internal/learn/words", query, signal);
    return get("internal/learn/screen", { ...query, screen: name }, signal);
  },

  setting({ borrowed }, view) {
    const query = borrowed ? { ...parse("", QUERY_KEYS), ...borrowed } : undefined;
    return { ...SCREENS[indexOf(view)], query };
  },

  open(data, stage, session) {
    const index = indexOf(session.view);
    if (index === 0) return byHand(data, stage, session);
    if (index === SCREENS.length - 1) return challenge(data, stage, session);
    return questionScreen(data, stage, session, SCREENS[index]);
  },
};

/**
 * @param {Screen} screen
 * @param {Stage} stage
 * @param {Session} session
 * @param {{name: string, shows?: string, hangs?: boolean}} kind
 * @returns {Opened}
 */
function questionScreen(screen, stage, session, { name, shows, hangs }) {
  const { question } = screen;
  const model = modelOf(screen.scene);
  const solved = screen.solved && modelOf(screen.solved);
  const plays = name === "layers";
  const text = el("p");
  const skip = button("Skip to the question", () =>
    session.change({ step: String(question.step) }),
  );
  stage.arrange({ brief: [text, skip], shows });
  if (hangs && !session.view.step && !session.view.view) {
    stage.panes[0].show(model, { state: stateAt(model, 0), bare: true }, { view: "graph" });
  }

  /** @param {1 | -1} direction */
  function beyond(direction) {
    if (direction > 0 && !session.view.answers) session.change({ answers: SHOWN });
    else if (direction < 0 && session.view.answers === SHOWN) session.change({ answers: "" });
    else stage.followPlan(direction);
  }

  function render() {
    const { view } = session;
    const answered = view.answers !== "";
    const shown = answered && solved ? solved : model;
    const playback = playbackOf(
      model,
      { ...view, step: view.step || "0", by: view.by || "word" },
      { furthest: question.step, counts: false },
    );
    const at = plays ? playback.state : stateAt(shown, answered ? screen.then : question.step);
    // No sentence here tells of a finished search's last edge, so the picture must not name it.
    const state = at.finished ? { ...at, kind: DEQUEUED } : at;
    const asking = !plays || state.step === question.step;

    fill(text, ...rich(answered && asking ? screen.moral : screen.text));
    text.classList.toggle("moral", answered && asking);
    skip.hidden = asking;
    if (answered) stage.markDone();
    if (plays)
      stage.player.show({
        ...playback.cursor,
        total: question.step,
        beyond,
      });
    else stage.rest(beyond);
    if (asking)
      stage.question.show(
        question,
        view.answers,
        (answers) => session.change({ answers }),
        () => stage.followPlan(1),
      );
    else stage.question.hide();
    stage.showWorkings(shown, state);
    stage.panes[0].show(shown, {
      ...(name === "cost" && answered && { ladder: screen.ladder, literal: true }),
      bare: name === "graph",
      counts: !["graph", "layers", "first-arrival"].includes(name),
      chosen: name === "graph" && !answered ? -1 : (shown.ids.get(screen.word) ?? -1),
      ...lookFor(shown, state, (answered && name !== "graph") || !asking ? undefined : question),
    });
  }
  function answer() {
    const shown = !!session.view.answers;
    const step = plays ? String(question.step) : "";
    return { shown, toggle: () => session.change({ answers: shown ? "" : SHOWN, step }) };
  }
  return { render, answer };
}
