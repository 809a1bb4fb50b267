/** The lesson that is being edited. The browser keeps every change, and large ones can be undone. */

import { emptyDraft, storeDraft, storedDraft } from "../shell/own-lessons.js";

/** @import { Draft, Table } from "../shell/own-lessons.js" */

const ASKING = ["question", "options", "right", "why"];

/** Whether the teacher writes all of it. */
export const isOwn = (/** @type {Table} */ { use }) => use === "question" || use === "picture";

/** @type {(part: Table) => Table} One with a picture or a text, but nothing asked, only shows those. */
function finished(part) {
  if (!isOwn(part)) return part;
  const onlyShows = !ASKING.some((key) => key in part) && (part.step || part.text);
  return { ...part, use: onlyShows ? "picture" : "question" };
}

/**
 * Sets some keys of a table, and drops those that are empty.
 * @param {Table} table
 * @param {Table} values
 */
export function assign(table, values) {
  for (const [key, value] of Object.entries(values)) {
    if (value?.length === 0) delete table[key];
    else table[key] = value;
  }
}

/** @param {(rebuilt: boolean) => void} onChange False if only a field's value has changed. */
export function createDraft(onChange) {
  let draft = storedDraft() ?? emptyDraft();
  /** @type {{said: string, was: string}[]} */
  const undoing = [];

  /** @param {boolean} rebuilt */
  function keep(rebuilt) {
    storeDraft(draft);
    onChange(rebuilt);
  }

  /** @param {string} said Ends the button's "Undo …". */
  const remember = (said) => undoing.push({ said, was: JSON.stringify(draft) });

  // Another tab edits the same draft, or adds a moment of Solve to it.
  function reread() {
    const stored = storedDraft();
    if (!stored || JSON.stringify(stored) === JSON.stringify(draft)) return;
    [draft, undoing.length] = [stored, 0];
    onChange(true);
  }
  for (const event of ["storage", "pageshow"]) addEventListener(event, reread);

  return {
    get: () => draft,
    parts: () => draft.lesson.part,
    /** As the server takes it. */
    sent: (parts = draft.lesson.part) =>
      JSON.stringify({ ...draft.lesson, part: parts.map(finished) }),
    /** @type {(table: Table, values: Table) => void} For typing, which undoing must not take with it. */
    type(table, values) {
      assign(table, values);
      [draft.changed, undoing.length] = [true, 0];
      keep(false);
    },
    /** @type {(said: string, change: (parts: Table[]) => unknown) => void} */
    change(said, change) {
      remember(said);
      change(draft.lesson.part);
      draft.changed = true;
      keep(true);
    },
    /** @param {Draft} next */
    replace(next) {
      if (draft.changed) remember("beginning again");
      draft = next;
      keep(true);
    },
    /** @param {string} from */
    markSaved(from) {
      Object.assign(draft, { from, changed: false });
      keep(false);
    },
    undoable: () => undoing.at(-1)?.said,
    undo() {
      draft = JSON.parse(undoing.pop()?.was ?? JSON.stringify(draft));
      keep(true);
    },
  };
}

/** @typedef {ReturnType<typeof createDraft>} Editing */
