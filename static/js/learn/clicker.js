/** Going through the lesson: one key goes on, one undoes that, and one skips a part. */

import { find, setText } from "../ui/dom.js";
import { bindKeys } from "../ui/keys.js";

/** @typedef {"back" | "next" | "skip" | "again"} Way */

/**
 * @param {{data: {screen?: import("./types.js").Screen} | null}} session
 * @param {ReturnType<typeof import("./teacher.js").createTeacher> | null} teacher
 * @param {(at?: string | null) => void} goTo
 * @param {() => void} leaveLab
 */
export function createClicker(session, teacher, goTo, leaveLab) {
  const main = find(document, "main");
  const [back, next] = [".go-back", ".go-on"].map((name) => find(main, name, HTMLButtonElement));
  /** @type {Way[]} Presses that came while a screen was on its way. */
  let waiting = [];
  /** @type {{from: string, to?: string}[]} So that going back undoes a skip, too. */
  let skips = [];

  /** @type {(way: Way, event?: KeyboardEvent) => unknown} */
  function press(way, event) {
    const screen = session.data?.screen;
    if (main.ariaBusy === "true") return event?.repeat || waiting.push(way);
    if (way === "again") return teacher?.askAgain();
    if (!screen || (way === "back" && teacher?.thinksBetterOfIt(screen.back))) return;
    const skipped = skips.at(-1)?.to === screen.at && way === "back" && skips.pop();
    skips = way === "skip" ? [...skips, { from: screen.at, to: screen.skip }] : skips;
    if (!screen.next && way === "next") teacher?.showResults();
    goTo(skipped ? skipped.from : screen[way]);
  }

  /** @type {(way: Way) => (event: KeyboardEvent) => void} */
  const key = (way) => (event) => press(way, event);
  const inLesson = () => !main.matches("[data-phase=play]");
  const onward = { PageDown: key("next"), ArrowRight: key("next"), s: key("skip") };
  bindKeys({ ...onward, PageUp: key("back"), ArrowLeft: key("back") }, inLesson, true);
  bindKeys({ Enter: key("next") }, () => inLesson() && !main.querySelector("#options button"));
  // A clicker's blank-screen button sends one of these.
  bindKeys({ b: key("again"), ".": key("again") }, () => inLesson() && !!teacher?.position(), true);
  main
    .querySelector("button.again")
    ?.addEventListener(
      "click",
      (event) => /** @type {MouseEvent} */ (event).detail > 1 || press("again"),
    );
  back.addEventListener("click", () => (inLesson() ? press("back") : leaveLab()));
  // The second half of a double click must not give away the question that the first has opened.
  const opensQuestion = () =>
    session.data?.screen?.[main.ariaBusy === "true" ? "next" : "at"]?.endsWith("ask");
  next.addEventListener("click", ({ detail }) => (detail > 1 && opensQuestion()) || press("next"));

  return {
    press,
    show() {
      const { phase, next: coming = "", skip, back: before } = session.data?.screen ?? {};
      const onward =
        coming === skip ? "Next part" : coming.endsWith("ask") ? "Next question" : "Next";
      const labels = { ask: "Show the answer", end: "See the results" };
      const asks = phase === "teach" && coming.endsWith("ask") && "To the question";
      setText(
        next,
        labels[/** @type {"ask"} */ (phase)] ?? (asks || (coming === "end" ? "Finish" : onward)),
      );
      setText(back, phase ? "Back" : "Back to the lesson");
      [back.disabled, next.hidden] = [before === null, !phase || (!coming && !teacher?.position())];
      next.classList.toggle("primary", phase !== "ask" || !!teacher?.position());
      // A press too many must not answer a warning that nobody has read, or outlast a failure.
      queueMicrotask(() => {
        if (teacher?.isUnsure() || main.querySelector(".trouble span")) waiting = [];
        while (waiting[0] && main.ariaBusy !== "true") press(waiting.splice(0, 1)[0]);
      });
    },
  };
}
