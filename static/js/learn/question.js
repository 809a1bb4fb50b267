/** A question with options, and afterwards the reasons. Letter keys choose, and Enter checks. */

import { DEQUEUED } from "../playback/replay.js";
import { button, el, fill, rich } from "../ui/dom.js";
import { bindKeys } from "../ui/keys.js";

/**
 * @typedef {object} Question
 * @property {number} step
 * @property {string} prompt
 * @property {{text: string, right: boolean, reason: string, word: string}[]} options
 * @property {string[]} names The words of its prompt.
 * @property {boolean} several
 * @property {string} about The word to point at while it is asked, if any.
 * @property {number} [steps] With no options, it asks a class for a ladder: a shortest one's steps.
 */

export const KEYS = "abcdefg";
const DOUBLE_PRESS_MS = 400;
// An answer is the digits of the options chosen, or one of these.
export const NONE_CHOSEN = "n";
export const SHOWN = "s";

/**
 * @param {Question} question
 * @param {string} answer
 */
export function isRight({ options }, answer) {
  return answer !== SHOWN && options.every(({ right }, i) => right === answer.includes(String(i)));
}

/**
 * An option's letter and its text.
 * @param {string} text
 * @param {number} index
 */
export const faceOf = (text, index) => [
  el("kbd", {}, KEYS[index].toUpperCase()),
  el("span", {}, ...rich(text)),
];

/** @param {HTMLElement} root */
export function createQuestion(root) {
  /** @type {{question: Question, answer: string} | null} */
  let shown = null;
  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  /** @type {HTMLButtonElement | null} */
  let action = null;

  let shownAt = 0;
  addEventListener("keydown", ({ key }) => (shownAt = key === "Enter" ? shownAt : 0), true);

  /** An Enter on the heels of the one that opened a question is not the answer "none". */
  function act() {
    const untouched = buttons.length > 0 && buttons.every((each) => each.ariaPressed !== "true");
    if (!untouched || performance.now() - shownAt > DOUBLE_PRESS_MS) action?.click();
  }

  const keys = [...KEYS].map((key, i) => [key, () => buttons[i]?.click()]);
  bindKeys({ ...Object.fromEntries(keys), Enter: act });

  /**
   * @param {Question} question
   * @param {(answer: string) => void} onAnswer
   */
  function ask({ prompt, options, several }, onAnswer) {
    buttons = options.map(({ text }, i) => {
      const click = () => {
        if (several) buttons[i].ariaPressed = String(buttons[i].ariaPressed !== "true");
        else onAnswer(String(i));
      };
      const attributes = {
        type: "button",
        class: "option",
        "aria-pressed": several && "false",
        click,
      };
      return el("button", attributes, ...faceOf(text, i));
    });
    const picked = () => buttons.map((each, i) => (each.ariaPressed === "true" ? i : "")).join("");
    action = several ? button("Check", () => onAnswer(picked() || NONE_CHOSEN), "primary") : null;
    fill(
      root,
      el("h2", {}, ...rich(prompt)),
      several && el("p", { class: "muted" }, "Choose all that apply, or none."),
      el("div", { class: "options" }, ...buttons),
      action,
    );
  }

  /**
   * @param {Question} question
   * @param {string} answer
   * @param {HTMLButtonElement} onward
   */
  function explain(question, answer, onward) {
    const right = isRight(question, answer);
    const options = question.options.map((option, i) => ({
      ...option,
      picked: answer.includes(String(i)),
    }));
    const telling = options.filter((option) =>
      right ? option.right : option.right !== option.picked,
    );
    const reasons = new Set((telling.length ? telling : options).map(({ reason }) => reason));
    const marked = options
      .filter((option) => option.right || option.picked)
      .map(({ text, right, picked }) =>
        el(
          "p",
          { class: `option ${right ? "right" : "wrong"}` },
          el("b", {}, right ? "✓" : "✗"),
          el("span", {}, ...rich(text)),
          right && !picked && question.several && answer !== SHOWN && el("small", {}, "missed"),
        ),
      );
    if (!options.some((option) => option.right))
      marked.push(
        el("p", { class: "option right" }, el("b", {}, "✓"), el("span", {}, "None of these")),
      );
    [buttons, action] = [[], onward];
    fill(
      root,
      el("h2", {}, ...rich(question.prompt)),
      el("div", { class: "options" }, ...marked),
      el(
        "p",
        { class: "feedback" },
        answer !== SHOWN && el("strong", {}, right ? "Right. " : "Not quite. "),
        ...rich([...reasons].slice(0, right ? 2 : 4).join(" ")),
      ),
      onward,
    );
  }

  return {
    /**
     * @param {Question} question
     * @param {string} answer Empty until it is answered.
     * @param {(answer: string) => void} onAnswer
     * @param {() => void} onward
     */
    show(question, answer, onAnswer, onward) {
      if (shown?.question === question && shown.answer === answer) return;
      const hadFocus = root.contains(document.activeElement);
      [shown, shownAt] = [{ question, answer }, performance.now()];
      root.hidden = false;
      if (answer) explain(question, answer, button("Continue", onward, "primary"));
      else ask(question, onAnswer);
      // Not an option, or a second Enter would answer the next question.
      if (hadFocus) (answer && action ? action : root).focus({ preventScroll: true });
    },
    hide() {
      [shown, buttons, action] = [null, [], null];
      root.hidden = true;
      // On a phone the layout goes by whether there are options.
      fill(root);
    },
  };
}

/**
 * While a question is open, the picture shows its words as they stand, and points at the one that
 * it is about and not at the event before it.
 * @param {import("../playback/model.js").Model} model
 * @param {import("../playback/replay.js").State} state
 * @param {Question | undefined} question
 */
export function lookFor(model, state, question) {
  if (!question) return { state };
  const words = [...question.names, ...question.options.flatMap(({ word }) => word || [])];
  const [asked, chosen] = [[...new Set(words)], model.ids.get(question.about)];
  if (chosen === undefined) return { state, asked };
  return { state: { ...state, kind: DEQUEUED, subject: state.current }, asked, chosen };
}
