/** The lesson's first and last screens, on which students make something. */

import { modelOf } from "../playback/model.js";
import { stateAt } from "../playback/replay.js";
import { createLane, get } from "../shell/api.js";
import { createClimber } from "../shell/climber.js";
import { button, el, fill, rich } from "../ui/dom.js";
import { counted } from "../ui/format.js";

/** @import { Session } from "../shell/session.js" */
/** @import { Scene } from "../playback/types.js" */
/** @import { Place } from "./lesson.js" */
/** @import { Opened, Stage } from "./stage.js" */

/** @typedef {{words: string[], ladder: string[]}} Words `words` is empty for a long list. */

const WANTED = "4";
const TYPING_PAUSE_MS = 200;

/**
 * @param {Words} data
 * @param {Stage} stage
 * @param {Session} session
 * @param {Place} place
 * @returns {Opened}
 */
export function byHand({ words }, stage, session, place) {
  const { start, end } = session.query;
  const onward = button("Continue", () => place.go(1));
  const outcome = el(
    "p",
    { class: "moral", hidden: true },
    "How could you be sure that no ladder is shorter, and count all the shortest? That is the job of breadth-first search, BFS.",
  );
  const climber = createClimber(
    session.query,
    session.view.mine.split(",").filter(Boolean),
    (mark) => {
      session.change({ mine: mark.ladder.slice(1).join(",") });
      outcome.hidden = !mark.solved;
      onward.classList.toggle("primary", mark.solved);
      if (mark.solved) onward.focus();
    },
  );
  const bank = words.map((word) => button(word, () => climber.add(word), "word"));
  stage.arrange({
    ...place,
    sheet: [
      climber.element,
      bank.length > 0 &&
        el("section", {}, el("h2", {}, "The word list"), el("div", { class: "bank" }, ...bank)),
    ],
    brief: [
      el(
        "p",
        {},
        ...rich(
          `Turn *${start}* into *${end}*, one letter at a time. Every word on the way must be in the list.`,
        ),
      ),
      el("p", {}, "Such a chain is a ladder. Use as few steps as you can."),
      outcome,
      onward,
    ],
  });
  return { render: () => stage.rest(place.go), close: climber.close };
}

/**
 * @param {Words} data
 * @param {Stage} stage
 * @param {Session} session
 * @param {Place} place
 * @returns {Opened}
 */
export function challenge({ words, ladder }, stage, session, place) {
  const { start, end, moves } = session.query;
  const first = session.view.built ? session.view.built.split(",") : words.length ? words : ladder;
  const editor = el(
    "textarea",
    {
      class: "word",
      rows: "5",
      "aria-label": "Your word list",
      autocapitalize: "none",
      spellcheck: "false",
    },
    first.join(" "),
  );
  const verdict = el("p", { class: "feedback", role: "status" });
  const lane = createLane(({ message, passing }, retry) =>
    fill(verdict, `${message} `, passing && button("Try again", retry, "small")),
  );
  let timer = 0;
  /** @type {{model: import("../playback/model.js").Model, query: Record<string, string>} | null} */
  let built = null;

  function render() {
    stage.rest(place.go);
    if (built)
      stage.panes[0].show(built.model, { state: stateAt(built.model, built.model.total) }, built);
  }

  const typed = () =>
    editor.value
      .split(/[\s,;]+/)
      .filter(Boolean)
      .join(",");

  function check() {
    const query = { start, end, moves, words: typed() || start, endpoints: "free" };
    lane.run(
      (signal) => get("internal/scene", query, signal),
      (/** @type {Scene} */ scene) => {
        const done = scene.count === WANTED;
        const found = `Your list has ${counted(scene.count, "shortest ladder")}`;
        fill(verdict, el("strong", {}, done ? "✓ You did it. " : "Not yet. "), `${found}.`);
        verdict.classList.toggle("moral", done);
        built = { model: modelOf(scene), query };
        render();
      },
    );
  }

  editor.addEventListener("input", () => {
    session.change({ built: typed() });
    fill(verdict, "Counting…");
    verdict.classList.remove("moral");
    lane.cancel();
    clearTimeout(timer);
    timer = setTimeout(check, TYPING_PAUSE_MS);
  });
  stage.arrange({
    ...place,
    brief: [
      el(
        "p",
        {},
        ...rich(
          `Build a list with exactly ${WANTED} shortest ladders from *${start}* to *${end}*. Add or remove words; made-up ones are fine.`,
        ),
      ),
      editor,
      verdict,
    ],
  });
  check();
  return {
    render,
    close() {
      clearTimeout(timer);
      lane.cancel();
    },
  };
}
