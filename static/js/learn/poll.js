/** A question on the projector. Of the votes it shows only how many have come, until the reveal. */

import { el, fill, find, rich, setText } from "../ui/dom.js";
import { bindKeys } from "../ui/keys.js";
import { faceOf, SHOWN } from "./question.js";
import { revealed, scoreOf } from "./spread.js";

/** @import { Question } from "./question.js" */
/** @import { Round } from "./room.js" */

/**
 * @param {(question: Question) => (Round & {answers: number}) | null} roundOf
 * @param {(round: Round) => void} onAskAgain
 * @param {() => number} phones How many have joined.
 */
export function createPoll(roundOf, onAskAgain, phones) {
  const [root, foot] = [find(document, ".side .question"), find(document, ".poll")];
  const [tally, again, next] = ["#tally", ".again", ".next"].map((name) => find(foot, name));
  /** @type {{question: Question, answer: string, onAnswer: (answer: string) => void, onward: () => void} | null} */
  let open = null;
  /** @type {unknown[]} */
  let drawn = [];
  let repeated = /** @type {Question | null} */ (null);

  function askAgain() {
    const round = open && roundOf(open.question);
    if (!open || !round) return;
    repeated = open.question;
    onAskAgain(round);
    if (open.answer) open.onAnswer("");
  }
  const goOn = () => (open?.answer ? open.onward() : open?.onAnswer(SHOWN));

  again.addEventListener("click", askAgain);
  next.addEventListener("click", goOn);
  bindKeys({ Enter: goOn }, () => !!open);
  // A clicker has two keys. With votes in and the answer still hidden, back is "once more".
  const isVoting = () => !!open && !open.answer && !again.hidden && !roundOf(open.question)?.closed;
  bindKeys({ PageUp: askAgain, ArrowLeft: askAgain }, isVoting, true);
  // One press too many must not take the class away from the round that it has just opened.
  const isRevoting = () => !!open && open.question === repeated && !roundOf(open.question)?.closed;
  bindKeys({ PageUp() {}, ArrowLeft() {} }, isRevoting, true);

  /** @param {Question} question */
  const asking = ({ options, several }) => [
    several && el("p", { class: "muted" }, "Choose all that apply, or none."),
    options.length > 0 &&
      el(
        "div",
        { class: "options" },
        ...options.map(({ text }, i) => el("p", { class: "option" }, ...faceOf(text, i))),
      ),
  ];

  return {
    open: () => open,
    /**
     * @param {Question} question
     * @param {string} answer Empty until it is revealed.
     * @param {(answer: string) => void} onAnswer
     * @param {() => void} onward
     */
    show(question, answer, onAnswer, onward) {
      open = { question, answer, onAnswer, onward };
      const [round, choosing] = [roundOf(question), question.options.length > 0];
      const [answers, spreads] = [round?.answers ?? 0, (answer && round?.spreads) || []];
      const wanted = [question, !answer, JSON.stringify(spreads)];
      const changed = wanted.some((part, i) => part !== drawn[i]);
      if (changed)
        fill(
          root,
          choosing && el("h2", {}, ...rich(question.prompt)),
          ...(answer ? revealed(question, spreads) : asking(question)),
        );
      drawn = wanted;
      [root.hidden, foot.hidden] = [!root.firstChild, false];

      const rounds = round?.numbers.length ?? 1;
      const state = round?.closed ? "Closed: " : rounds > 1 ? `Round ${rounds}: ` : "";
      const came = `${state}${answers} of ${phones()} ${choosing ? "answered" : "finished"}`;
      setText(tally, spreads.length ? scoreOf(question, spreads) : came);
      tally.dataset.answers = String(answers);
      again.hidden = !(round?.closed || (answers > 0 && choosing));
      foot.classList.toggle("voting", !answer);
      setText(next, answer ? "Continue" : "Reveal");
      if (changed) root.querySelector(".feedback")?.scrollIntoView({ block: "nearest" });
    },
    hide() {
      [open, drawn, root.hidden, foot.hidden] = [null, [], true, true];
      tally.dataset.answers = "0";
      fill(root);
    },
  };
}
