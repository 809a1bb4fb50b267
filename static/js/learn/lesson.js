/** The guided lesson: eight screens, each with something to do. */

import { modelOf } from "../playback/model.js";
import { playbackOf } from "../playback/playback.js";
import { stateAt } from "../playback/replay.js";
import { parse, QUERY_KEYS } from "../shell/address.js";
import { get } from "../shell/api.js";
import { button, el, fill, rich } from "../ui/dom.js";
import { lookFor, SHOWN } from "./question.js";
import { byHand, challenge } from "./workshop.js";

/** @import { Fields } from "../shell/address.js" */
/** @import { Session } from "../shell/session.js" */
/** @import { Scene } from "../playback/types.js" */
/** @import { Question } from "./question.js" */
/** @import { Activity, Opened, Stage } from "./stage.js" */

/**
 * @typedef {{title: string, facts: Node[], go: (direction: 1 | -1) => void}} Place
 * @typedef {{text: string, question: Question, moral: string, then: number, word: string,
 *   ladder: string[], scene: Scene, solved: Scene | null}} Screen
 */

const SCREENS = [
  { name: "by-hand", title: "Solve one by hand" },
  { name: "graph", title: "Words as a graph", view: "graph" },
  { name: "layers", title: "The queue and the layers", shows: "player queue", hangs: true },
  { name: "first-arrival", title: "The first arrival", shows: "queue" },
  { name: "ways", title: "Why WAYS adds" },
  { name: "walk-back", title: "Walking back to the DAG" },
  { name: "cost", title: "The cost on a real dictionary", view: "graph" },
  { name: "challenge", title: "Build a list of your own" },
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
    /** @param {number} to */
    const goTo = (to) => {
      if (SCREENS[to] && to !== indexOf(session.seenView()))
        session.revisit(`screen ${to + 1}`, {
          screen: String(to + 1),
          step: "",
          answers: "",
          mine: "",
          by: "",
          view: "",
        });
    };
    const marks = SCREENS.map(({ title }, i) =>
      el(
        "button",
        {
          type: "button",
          title,
          "aria-label": `Screen ${i + 1}: ${title}`,
          "aria-current": i === index && "step",
          click: () => goTo(i),
        },
        String(i + 1),
      ),
    );
    /** @type {Place} */
    const place = {
      title: SCREENS[index].title,
      facts: [el("span", { class: "screens" }, ...marks)],
      go: (direction) =>
        session.view.present ? stage.followPlan(direction) : goTo(index + direction),
    };
    if (index === 0) return byHand(data, stage, session, place);
    if (index === SCREENS.length - 1) return challenge(data, stage, session, place);
    return questionScreen(data, stage, session, place, SCREENS[index]);
  },
};

/**
 * @param {Screen} screen
 * @param {Stage} stage
 * @param {Session} session
 * @param {Place} place
 * @param {{name: string, shows?: string, hangs?: boolean}} kind
 * @returns {Opened}
 */
function questionScreen(screen, stage, session, place, { name, shows, hangs }) {
  const { question } = screen;
  const model = modelOf(screen.scene);
  const solved = screen.solved && modelOf(screen.solved);
  const plays = name === "layers";
  const text = el("p");
  const skip = button("Skip to the question", () =>
    session.change({ step: String(question.step) }),
  );
  stage.arrange({ ...place, brief: [text, skip], shows });
  if (hangs && !session.view.step && !session.view.view) {
    stage.panes[0].show(model, { state: stateAt(model, 0), bare: true }, { view: "graph" });
  }

  /** @param {1 | -1} direction */
  function beyond(direction) {
    if (direction > 0 && !session.view.answers) session.change({ answers: SHOWN });
    else place.go(direction);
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
    const state = plays ? playback.state : stateAt(shown, answered ? screen.then : question.step);
    const asking = !plays || state.step === question.step;

    fill(text, ...rich(answered && asking ? screen.moral : screen.text));
    text.classList.toggle("moral", answered && asking);
    skip.hidden = asking;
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
        () => place.go(1),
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
  return { render };
}
