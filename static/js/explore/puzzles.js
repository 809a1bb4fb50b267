/** Making puzzles, and playing one. */

import { createPicture } from "../picture/picture.js";
import { modelOf } from "../playback/model.js";
import { stateAt } from "../playback/replay.js";
import { createLane, get } from "../shell/api.js";
import { createClimber } from "../shell/climber.js";
import { button, el, fill, find, rich, setValue } from "../ui/dom.js";
import { counted } from "../ui/format.js";

/** @import { Session } from "../shell/session.js" */
/** @import { Scene } from "../playback/types.js" */
/** @import { Stats } from "./figures.js" */
/** @typedef {{stats: Stats, steps: number, cutShort: boolean, puzzles: string[][]}} PuzzleSet */

const TYPING_PAUSE_MS = 500;

/** @param {PuzzleSet} set */
function noneText({ stats, steps, cutShort }) {
  const longest = stats.diameter_bounds[1];
  if (cutShort)
    return "No such puzzle turned up within the work limit. Try fewer steps or another seed.";
  const why = steps > longest ? ` Its longest ladder has ${counted(longest, "step")}.` : "";
  return `This list has no such puzzle.${why}`;
}

/**
 * @param {HTMLElement} main
 * @param {Session} session
 */
export function createPuzzles(main, session) {
  const settings = find(main, ".puzzle-settings", HTMLFormElement);
  const board = find(main, ".board");
  const drawn = find(main, "#ladder-graph");
  const picture = createPicture(drawn, () => {});
  const lane = createLane(session.showError);
  const field = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (settings.elements.namedItem(name));
  let closeClimber = () => {};
  let playing = "";
  let typing = 0;

  function stopTyping() {
    clearTimeout(typing);
    typing = 0;
  }

  function regenerate() {
    stopTyping();
    const values = Object.fromEntries(
      ["steps", "solutions", "seed"].map((name) => [name, field(name).value]),
    );
    session.change({ ...values, play: "", mine: "" });
  }
  // Not on "change", which waits for the click on a puzzle and would swallow it.
  settings.addEventListener("input", ({ target }) => {
    stopTyping();
    if (!settings.checkValidity()) return;
    if (target instanceof HTMLSelectElement) regenerate();
    else typing = setTimeout(regenerate, TYPING_PAUSE_MS);
  });
  settings.addEventListener("submit", (event) => event.preventDefault());
  // Someone who types a seed and then presses the button wants that seed.
  let seedIsTyped = false;
  field("seed").addEventListener("input", () => (seedIsTyped = true));
  find(settings, ".reseed").addEventListener("click", () => {
    if (!seedIsTyped) field("seed").value = String(Number(field("seed").value) + 1);
    seedIsTyped = false;
    if (settings.reportValidity()) regenerate();
  });

  /**
   * @param {string[]} puzzle
   * @param {number} steps
   */
  function play([start, end, count], steps) {
    const query = { ...session.query, start, end, endpoints: "", extra: "" };
    const climber = createClimber(
      query,
      session.view.mine.split(",").filter(Boolean),
      ({ ladder, solved }) => {
        session.change({ mine: ladder.slice(1).join(",") });
        lane.cancel();
        drawn.hidden = true;
        if (!solved) return;
        lane.run(
          (signal) => get("internal/scene", { ...query, named: ladder.join() }, signal),
          (/** @type {Scene} */ scene) => {
            const model = modelOf(scene);
            drawn.hidden = false;
            picture.show(model, { state: stateAt(model, model.total), ladder });
          },
        );
      },
    );
    closeClimber = climber.close;
    const task = `Turn *${start}* into *${end}* in ${counted(steps, "step")}. ${count === "1" ? "There is one way." : `There are ${counted(count, "way")}.`}`;
    fill(board, el("p", {}, ...rich(task)), climber.element);
  }

  return {
    close() {
      closeClimber();
      lane.cancel();
      playing = "";
      drawn.hidden = true;
    },
    /** @param {PuzzleSet} set */
    open(set) {
      const items = set.puzzles.map(([start, end, count], i) => {
        const choose = () => {
          const { length, steps, solutions, seed } = session.view;
          session.revisit([length, steps, solutions, seed, i + 1].join(), {
            play: String(i + 1),
            mine: "",
          });
          board.querySelector("input")?.focus();
        };
        const item = button("", choose);
        fill(
          item,
          el("span", {}, ...rich(`*${start}* → *${end}*`)),
          el("span", { class: "muted" }, counted(count, "solution")),
        );
        return el("li", {}, item);
      });
      fill(find(main, ".puzzle-list"), ...items);
      if (!items.length) fill(board, el("p", {}, noneText(set)));
    },
    /** @param {PuzzleSet} set */
    render({ puzzles, steps }) {
      const { view } = session;
      const values = {
        steps: String(steps),
        solutions: view.solutions || "any",
        seed: view.seed || "1",
      };
      for (const [name, value] of typing ? [] : Object.entries(values)) {
        setValue(field(name), value);
      }
      const index = puzzles[Number(session.view.play) - 1] ? Number(session.view.play) - 1 : 0;
      if (!puzzles.length || playing === String(index)) return;
      this.close();
      playing = String(index);
      main.querySelectorAll(".puzzle-list button").forEach((item, i) => {
        item.ariaPressed = String(i === index);
      });
      play(puzzles[index], steps);
    },
  };
}
