/** The lesson that is being written in this browser, and those that were saved from it. */

import { inBrowser } from "../ui/storage.js";

/**
 * @typedef {Record<string, any>} Table A part, or a whole lesson, with the keys of a lesson's file.
 * @typedef {{lesson: Table & {part: Table[]}, from: string, changed: boolean}} Draft
 *   `from` is the address that it was begun at, and `changed` says that it differs from that.
 */

const MOST_SAVED = 20;
const BUNDLED = [
  { id: "full", title: "The full lesson (50 minutes)" },
  { id: "short", title: "The short lesson (15 minutes)" },
];

/** @returns {Draft} */
export const emptyDraft = () => ({
  lesson: { title: "My lesson", part: [] },
  from: "",
  changed: false,
});
export const storedDraft = () => inBrowser.read("lesson-draft", /** @type {Draft | null} */ (null));
export const storeDraft = (/** @type {Draft} */ draft) => inBrowser.write("lesson-draft", draft);

const saved = () => inBrowser.read("lessons", /** @type {typeof BUNDLED} */ ([]));
export const lessonsOffered = () => [...BUNDLED, ...saved()];

/** @type {(id: string, title: string) => void} Each version has its own link, and so its time. */
export function noteSaved(id, title) {
  const when = new Date().toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const others = saved().filter((each) => each.id !== id);
  inBrowser.write(
    "lessons",
    [{ id, title: `${title} (saved ${when})` }, ...others].slice(0, MOST_SAVED),
  );
}

/**
 * Adds a question about a moment of Solve, unless the last part is already that.
 * @param {import("./address.js").Fields} state
 * @returns {number} The number of the part.
 */
export function addMoment(state) {
  const draft = storedDraft() ?? emptyDraft();
  const kept =
    "start end list words graph name endpoints moves ban add familiar view by word ladder mine hide";
  const given = kept.split(" ").flatMap((key) => (state[key] ? [[key, state[key]]] : []));
  const part = {
    use: "question",
    ...(!state.words && !state.graph && { list: "common" }),
    ...Object.fromEntries(given),
    track: state.track || "ways",
    step: state.step || "end",
  };
  const parts = draft.lesson.part;
  if (JSON.stringify(parts.at(-1)) !== JSON.stringify(part)) parts.push(part);
  storeDraft({ ...draft, changed: true });
  return parts.length;
}
