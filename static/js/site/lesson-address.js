/** Which lesson Learn and Teach open on, when a teacher has put lessons into the site. */

import { SITE } from "../shell/state/site.js";
import { inBrowser } from "../ui/storage.js";
import { ROOT } from "./root.js";

// Under this key are the ids of all the lessons that this browser has seen the site have.
const SEEN_KEY = `lessons of ${ROOT}`;
const KEYS_OF_A_SEARCH = ["start", "end", "list", "words", "graph"];

/**
 * Whether the site once had this lesson, and has it no more. A lesson's id changes whenever the
 * teacher corrects it, and a student's tab or bookmark still has the old one.
 * @param {string} lesson
 */
function wasReplaced(lesson) {
  const present = (SITE?.lessons ?? []).map(({ id }) => id);
  const seen = inBrowser.read(SEEN_KEY, /** @type {string[]} */ ([]));
  if (present.length > 0) inBrowser.write(SEEN_KEY, [...new Set([...seen, ...present])]);
  return seen.includes(lesson) && !present.includes(lesson);
}

/**
 * Has the address name the site's first lesson, unless it names another that can be had.
 * @returns {string} The lesson that it then names, or "" for our full one.
 */
export function putLessonInAddress() {
  const opening = SITE?.opening ?? {};
  const inAddress = new URLSearchParams(location.search);
  // The rest of an old lesson's address, such as its position, may not fit the new one.
  const given = wasReplaced(inAddress.get("lesson") ?? "") ? new URLSearchParams() : inAddress;
  if (opening.lesson && !given.get("lesson")) {
    // An address that names a search of its own takes only the lesson.
    const namesSearch = KEYS_OF_A_SEARCH.some((key) => given.has(key));
    const added = namesSearch ? { lesson: opening.lesson } : opening;
    for (const [key, value] of Object.entries(added)) {
      if (!given.get(key)) given.set(key, value);
    }
  }
  if (String(given) !== String(new URLSearchParams(location.search)))
    history.replaceState(history.state, "", `?${given}`);
  return given.get("lesson") ?? "";
}
