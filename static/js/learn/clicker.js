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
    if (event?.repeat) return;
    if (main.ariaBusy === "true") return waiting.push(way);
    if (way === "again") return teacher?.askAgain();
    if (way === "back" && teacher?.isUnsure()) return teacher.dropWarning();
    if (!screen) return;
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
  bindKeys(
    { ArrowDown: key("next"), ArrowUp: key("back") },
    () => inLesson() && main.matches(".presenting *"),
  );
  // A clicker's blank-screen button sends one of these.
  bindKeys({ b: key("again"), ".": key("again") }, () => inLesson() && !!teacher?.position(), true);
  for (const control of main.querySelectorAll("button")) {
    const way = /** @type {Way} */ (control.dataset.way);
    // The second half of a double click would skip what the first has opened.
    if (way) control.onclick = ({ detail }) => detail > 1 || (inLesson() ? press(way) : leaveLab());
  }

  return {
    press,
    show() {
      const { phase, next: coming = "", skip, back: before } = session.data?.screen ?? {};
      const last = { "": "See the results", end: "Finish" }[coming];
      const asks = phase === "teach" ? "To the question" : "Next question";
      const onward = coming === skip ? "Next part" : coming.endsWith("ask") ? asks : "Next";
      setText(next, last ?? (phase === "ask" ? "Show the answer" : onward));
      setText(back, phase ? "Back" : "Back to the lesson");
      [back.disabled, next.hidden] = [before === null, !phase || (!coming && !teacher?.position())];
      next.classList.toggle("primary", phase !== "ask" || !!teacher?.position());
      // A press too many must outlast neither a warning nor a failure.
      queueMicrotask(() => {
        if (teacher?.isUnsure() || main.querySelector(".trouble span")) waiting = [];
        while (waiting[0] && main.ariaBusy !== "true") press(waiting.splice(0, 1)[0]);
      });
    },
  };
}
