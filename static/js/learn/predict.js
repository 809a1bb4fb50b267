/** Predict: playback pauses to ask what happens next, and ends with a score. */

import { modelOf } from "../playback/model.js";
import { playbackOf } from "../playback/playback.js";
import { get } from "../shell/api.js";
import { button, el, fill } from "../ui/dom.js";
import { isRight, lookFor, SHOWN } from "./question.js";

/** @import { Scene } from "../playback/types.js" */
/** @import { Question } from "./question.js" */
/** @import { Activity } from "./stage.js" */

/** @type {Activity} */
export const predict = {
  fetch: (query, { seed }, signal) => get("internal/learn/predict", { ...query, seed }, signal),

  open(
    /** @type {{questions: Question[], scene: Scene, solved: Scene | null}} */ data,
    stage,
    session,
  ) {
    const { questions } = data;
    const [concealed, solved] = [modelOf(data.scene), data.solved && modelOf(data.solved)];
    const progress = el("span");
    const status = el("div", { class: "status" });
    const given = () => session.view.answers.split(".").filter(Boolean).slice(0, questions.length);
    const furthest = () => questions[given().length]?.step ?? concealed.total;
    const answer = (/** @type {string} */ text) =>
      session.change({ answers: [...given(), text].join("."), step: String(furthest()) });
    const takeBack = (/** @type {number} */ index) =>
      session.change({
        answers: given().slice(0, index).join("."),
        step: String(questions[index].step),
      });
    const onward = () => session.change({ step: String(furthest()) });
    const again = () =>
      session.change({ seed: String((Number(session.view.seed) || 1) + 1), answers: "", step: "" });
    const title = `Predict the search from ${data.scene.start} to ${data.scene.end}`;
    stage.arrange({ title, facts: [progress], brief: [status], shows: "player queue values" });

    const intro = [
      el("p", {}, "The search pauses now and then, to ask what happens next."),
      button("To the next question", onward),
    ];

    function render() {
      const { view } = session;
      const answers = given();
      const { state, cursor } = playbackOf(
        concealed,
        { ...view, step: view.step || "0" },
        { furthest: furthest() },
      );
      const index = questions.findIndex(({ step }) => step === state.step);
      const score = answers.filter((text, i) => isRight(questions[i], text)).length;
      const tried = answers.filter((text) => text !== SHOWN).length;
      const waiting = index === answers.length;

      progress.textContent = stage.room
        ? ""
        : `${tried} of ${questions.length} answered, ${score} right`;
      const byClicker = view.present || stage.room;
      // After the last question, a dictionary's search has hundreds of words to go.
      const lastAsked = questions.at(-1)?.step ?? 0;
      const leap = (/** @type {1 | -1} */ direction) => {
        const next = cursor.next(direction);
        return next > lastAsked ? (direction > 0 ? concealed.total : lastAsked) : next;
      };
      stage.player.show({
        ...cursor,
        ...(byClicker && concealed.hasDots && { next: leap }),
        // The lens then shows the question's words, and not those of the last event.
        ...(index >= 0 &&
          concealed.hasDots && { narration: "The search waits for this question." }),
        // A teacher's clicker has no way to answer, so it shows the answer instead.
        beyond: (direction) =>
          direction > 0 && waiting ? byClicker && answer(SHOWN) : stage.followPlan(direction),
      });
      const onAnswer = (/** @type {string} */ text) => (text ? answer(text) : takeBack(index));
      if (index >= 0) stage.question.show(questions[index], answers[index] ?? "", onAnswer, onward);
      else stage.question.hide();
      stage.brief.hidden = index >= 0;
      const model = (state.finished && solved) || concealed;
      if (state.finished) {
        fill(
          status,
          tried > 0 && el("h2", { class: "score" }, `Score: ${score} of ${tried}`),
          el("p", {}, `${model.scene.headline}.`),
          button("Try other questions", again),
          stage.onward("primary"),
        );
        stage.markDone();
      } else if (status.firstChild !== intro[0]) fill(status, ...intro);
      stage.showWorkings(model, state);
      stage.panes[0].show(model, lookFor(model, state, questions[index]));
    }
    /** Only the latest answer can be taken back, since the later ones follow from it. */
    function latestAnswer() {
      const [answers, step] = [given(), Math.min(Number(session.view.step), furthest())];
      const index = questions.findIndex((each) => each.step === step);
      if (index === answers.length) return { shown: false, toggle: () => answer(SHOWN) };
      const toggle = () => takeBack(index);
      return index >= 0 && index === answers.length - 1 ? { shown: true, toggle } : undefined;
    }
    return { render, answer: latestAnswer, close: () => (stage.brief.hidden = false) };
  },
};
