/** The lesson that is being written in this browser, and those that were saved from it. */

import { inBrowser } from "../ui/storage.js";

/**
 * @typedef {Record<string, any>} Table A part, or a whole lesson, with the keys of a lesson's file.
 * @typedef {{lesson: Table & {part: Table[]}, changed: boolean}} Draft `changed` means not saved.
 */

const MOST_SAVED = 20;
const BUNDLED = [
  { id: "full", title: "The full lesson (50 minutes)" },
  { id: "short", title: "The short lesson (15 minutes)" },
];

/** @returns {Draft} */
export const emptyDraft = () => ({
  lesson: { title: "My lesson", part: [] },
  changed: false,
});
export const storedDraft = () => inBrowser.read("lesson-draft", /** @type {Draft | null} */ (null));
export const storeDraft = (/** @type {Draft} */ draft) => inBrowser.write("lesson-draft", draft);

export const draftsAside = () => inBrowser.read("drafts-aside", /** @type {Draft[]} */ ([]));

/** @type {(draft: Draft, takenUp: Draft) => void} */
export function putAside(draft, takenUp) {
  const others = draftsAside().filter((each) => JSON.stringify(each) !== JSON.stringify(takenUp));
  inBrowser.write(
    "drafts-aside",
    [...(draft.changed ? [draft] : []), ...others].slice(0, MOST_SAVED),
  );
}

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
