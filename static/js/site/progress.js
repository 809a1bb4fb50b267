/** The box that says what Python is doing while the page waits for it, with a button to stop. */

import { button, el, setText, topLayer } from "../ui/dom.js";

// A quick answer should not flash the box.
const PATIENCE_MS = 500;
const REDRAW_EVERY_MS = 250;

/** @param {() => void} onStop */
export function createProgress(onStop) {
  const text = el("span", { role: "status" });
  const seconds = el("span", { class: "seconds" });
  const bar = el("progress", { "aria-label": "Progress" });
  const box = el("section", { id: "progress", "aria-label": "What Python is doing" });
  box.append(text, seconds, bar, button("Stop", onStop, "small"));
  let doing = "starting Python";
  /** @type {number | undefined} How much is done, from 0 to 1, if that is known. */
  let share;
  let waitingSince = 0;
  let timer = 0;

  function draw() {
    const waited = performance.now() - waitingSince;
    if (waited < PATIENCE_MS) return;
    if (box.parentNode !== topLayer()) topLayer().append(box);
    setText(text, `${doing[0].toUpperCase()}${doing.slice(1)}…`);
    setText(seconds, `${Math.round(waited / 1000)} s`);
    if (share === undefined) bar.removeAttribute("value");
    else bar.setAttribute("value", String(share));
  }

  return {
    /**
     * @param {string} nowDoing Such as "drawing a map".
     * @param {number} [shareDone]
     */
    tell(nowDoing, shareDone) {
      doing = nowDoing;
      share = shareDone;
    },
    /** @param {boolean} isWaiting */
    showIf(isWaiting) {
      if (isWaiting && !timer) {
        waitingSince = performance.now();
        timer = setInterval(draw, REDRAW_EVERY_MS);
      } else if (!isWaiting) {
        clearInterval(timer);
        timer = 0;
        box.remove();
      }
    },
  };
}
