/** A question, as it is asked and as it is revealed. Letter keys choose, and Enter hands in. */

import { button, el, fill, find, rich, setText } from "../ui/dom.js";
import { bindKeys } from "../ui/keys.js";
import { answerOf, faceOf, LETTERS, NONE } from "./answer.js";
import { ownLadder, ownList } from "./own-work.js";

/** @import { Picture, Question, Screen, Voter } from "./types.js" */

// An Enter on the heels of the one that opened a question is not the answer "none".
const DOUBLE_PRESS_MS = 400;

/**
 * @param {import("./stage.js").Stage} stage
 * @param {(picture: Picture) => void} paint
 */
export function createQuestion(stage, paint) {
  const root = find(stage.main, ".question");
  const note = el("p", { class: "ballot-note", role: "status" });
  const send = button("", () => (work?.handIn ?? handInTicks)(), "primary");
  /** @type {Screen | null} */
  let screen = null;
  /** @type {Voter} */
  let voter = {};
  /** @type {HTMLElement[]} */
  let choices = [];
  /** @type {import("./own-work.js").OwnWork | null} */
  let work = null;
  /** @type {string[] | null} Ticked but not handed in. */
  let ticked = null;
  let [openedAt, unsent, drawn] = [0, false, ""];

  const keyOf = (/** @type {number} */ i) => (screen?.question?.options[i] ? String(i) : NONE);
  const picked = () => ticked ?? voter.mine?.split(",") ?? [];

  function handInTicks() {
    const answer = choices.flatMap((_, i) => (picked().includes(keyOf(i)) ? i : [])).join();
    ticked = null;
    voter.cast?.(answer || NONE);
  }

  /** @param {string} key */
  function tap(key) {
    if (screen?.question?.form !== "several") return voter.cast?.(key);
    ticked = picked().includes(key) ? picked().filter((each) => each !== key) : [...picked(), key];
    update(false);
  }

  bindKeys(Object.fromEntries([...LETTERS].map((key, i) => [key, () => choices[i]?.click()])));
  bindKeys(
    { Enter: () => (ticked || performance.now() - openedAt > DOUBLE_PRESS_MS) && send.click() },
    () => send.isConnected,
    true,
  );

  /** @type {(screen: Screen, question: Question) => import("../ui/dom.js").Child[]} */
  function asking(screen, { form, options }) {
    const make = voter.cast && { ladder: ownLadder, list: ownList }[String(form)];
    work = make ? make(screen, () => voter, stage, paint) : null;
    choices = (form === "ladder" ? ["There is no ladder"] : options).map((text, i) =>
      voter.cast
        ? el(
            "button",
            { type: "button", class: "option", click: () => tap(keyOf(i)) },
            ...faceOf(text, i),
          )
        : el("p", { class: "option" }, ...faceOf(text, i)),
    );
    setText(send, voter.send ?? "");
    return [
      form === "several" && el("p", { class: "muted" }, "Choose all that are right, or none."),
      form === "ladder" && el("p", { class: "muted" }, "If you think that there is none, say so."),
      work?.element,
      choices[0] && el("div", { id: "options", class: "options" }, ...choices),
      voter.cast && (form === "several" || form === "list") && send,
      note,
    ];
  }

  /** @param {import("../ui/dom.js").Child[]} body */
  function write(body) {
    const { prompt = "", place: [number, count] = [] } = screen?.question ?? {};
    const place = count > 1 && el("p", { class: "muted place" }, `Question ${number} of ${count}`);
    const hadFocus = stage.main.contains(document.activeElement);
    fill(root, place, el("h2", {}, ...rich(prompt)), ...body);
    // Not on an option, or a second Enter would answer the next question.
    if (hadFocus && !stage.main.contains(document.activeElement))
      root.focus({ preventScroll: true });
  }

  /** @param {boolean} anew */
  function update(anew) {
    for (const [i, choice] of voter.cast ? choices.entries() : [])
      choice.ariaPressed = String(picked().includes(keyOf(i)));
    const slip =
      unsent && voter.round ? "You did not press Send, so your last ticks did not count." : "";
    const waiting = ticked && voter.round && "Not sent yet. Press Send when you are ready.";
    setText(note, waiting || slip || voter.note || "");
    if (!screen?.answer || (!anew && drawn === (voter.mine ?? ""))) return;
    drawn = voter.mine ?? "";
    write([...answerOf(screen, voter), note]);
    root.querySelector(".moral")?.scrollIntoView({ block: "nearest" });
  }

  return {
    use: (/** @type {Voter} */ next) => (voter = next),
    fillsStage: () => !!work?.fillsStage,
    update,
    /** @param {Screen | null} next */
    open(next) {
      work?.close();
      unsent = !!ticked && !!next?.answer && next.back === screen?.at;
      [screen, choices, work, ticked, openedAt] = [next, [], null, null, performance.now()];
      root.hidden = !next?.question;
      if (next?.question && !next.answer) write(asking(next, next.question));
      else if (!next?.question) fill(root);
    },
  };
}
