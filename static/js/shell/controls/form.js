/** The query form: START, END and the list. An error shows beside its field. */

import { el, fill, find, isDisplayed } from "../../ui/dom.js";
import { counted } from "../../ui/format.js";
import { nouns } from "../../ui/nouns.js";
import {
  FROM_NOTHING,
  fieldsOf,
  isInLink,
  nameOf,
  recentLists,
  sourceOf,
} from "../state/recent-lists.js";
import { SITE } from "../state/site.js";

/** @import { Fields } from "../state/address.js" */
/** @import { ApiError } from "../transport/api.js" */

/**
 * Sets the form up, and returns the ways to read it, fill it in and show its errors.
 * @param {HTMLFormElement} form
 * @param {(byHand: boolean, changed?: Fields) => void} onSubmit `byHand` is false when only the
 *   list was chosen, and so START and END were not asked for.
 */
export function createForm(form, onSubmit) {
  const start = find(form, "[name=start]", HTMLInputElement);
  const end = find(form, "[name=end]", HTMLInputElement);
  const list = find(form, "[name=list]", HTMLSelectElement);
  const ownLists = find(list, "optgroup.own");
  /** @type {Set<string>} Short lists met in the address, which are not kept as recent lists. */
  const visited = new Set();
  /** @type {Set<string>} The lists that the user has told this page to forget. */
  const forgotten = new Set();
  /** @type {Fields | null} The query that is shown, if its list is a draft from the editor. */
  let draft = null;

  function clearErrors() {
    for (const message of form.querySelectorAll(".field-error")) message.replaceChildren();
    for (const field of [start, end, list]) field.ariaInvalid = null;
  }

  /**
   * What the picker calls a list that is not among the recent ones.
   * @param {string} source
   */
  function labelOf(source) {
    const fields = fieldsOf(source);
    const name = nameOf(fields);
    if (name) return name;
    if (fields.graph) return "Shared graph";
    if (fields.words === form.dataset.lessonWords) return "Lesson list";
    if (fields.words) return `List of ${counted(new Set(fields.words.split(",")).size, "word")}`;
    return "Shared list";
  }

  /**
   * What the picker calls a list or a graph that has been edited, but not saved.
   * @param {Fields} query
   */
  function labelOfDraft({ original, graph }) {
    if (original === FROM_NOTHING) return graph ? "Your new one" : "New list";
    const offered = [...list.options].find((option) => option.value === original);
    return `${offered?.text ?? labelOf(original)} (edited)`;
  }

  /**
   * Fills the picker with the user's own lists, and selects one.
   * @param {string} chosen The source of the list to select. It is added if it is not offered.
   */
  function showLists(chosen) {
    const labels = new Map();
    for (const source of visited) labels.set(source, labelOf(source));
    for (const { source, name } of recentLists()) labels.set(source, name);
    for (const { source } of SITE?.lists ?? []) labels.delete(source); // The page has those already.
    if (draft) labels.set(sourceOf(draft), labelOfDraft(draft));
    fill(ownLists, ...Array.from(labels, ([value, label]) => el("option", { value }, label)));
    const isOffered = [...list.options].some((option) => option.value === chosen);
    if (!isOffered) {
      const label = forgotten.has(chosen) ? "Forgotten, still open" : labelOf(chosen);
      ownLists.prepend(el("option", { value: chosen }, label));
    }
    list.value = chosen;
    ownLists.hidden = !ownLists.firstChild;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit(true);
  });
  form.addEventListener("input", clearErrors);
  list.addEventListener("change", () => onSubmit(false));
  form.querySelector(".swap")?.addEventListener("click", () => {
    if (!end.value.trim()) return; // A search needs a START, so there is nothing to swap.
    [start.value, end.value] = [end.value, start.value];
    onSubmit(true);
  });

  return {
    typed: () => ({ start: start.value.trim(), end: end.value.trim(), ...fieldsOf(list.value) }),
    /** @param {Fields} query */
    show(query) {
      start.value = query.start;
      end.value = query.end;
      const source = sourceOf(query);
      draft = query.original ? query : null;
      if (isInLink(query) && !draft && !forgotten.has(source)) visited.add(source);
      showLists(source);
      clearErrors();
    },
    /**
     * Selects a list that the user has just given, and searches it.
     * @param {string} source
     * @param {Fields} [cameWithIt] Parts of the query that its file gave, such as START and END.
     */
    useList(source, cameWithIt = {}) {
      showLists(source);
      onSubmit(false, cameWithIt);
    },
    /** @param {string} source It stays in the picker only while it is in use. */
    forgetList(source) {
      forgotten.add(source);
      visited.delete(source);
      showLists(list.value);
    },
    /**
     * If START is empty, asks for it beside its field. A search needs no END.
     * @param {Fields} query
     * @returns {boolean} Whether START is missing, and has now been asked for.
     */
    askForMissing(query) {
      if (query.start) return false;
      clearErrors();
      start.ariaInvalid = "true";
      find(form, "#start-error").textContent = `Type a ${nouns.node} to start at.`;
      start.focus();
      return true;
    },
    /**
     * @param {ApiError} error
     * @returns {boolean} Whether it now shows, beside its field.
     */
    showError({ field, message }) {
      clearErrors();
      // One picker chooses a list, a graph, or words that are in the address.
      const name = field === "words" || field === "graph" ? "list" : field;
      const control = [start, end, list].find(
        (each) => each.name === name && each.type !== "hidden",
      );
      if (!control) return false;
      control.ariaInvalid = "true";
      const box = find(form, `#${name}-error`);
      box.textContent = message;
      return isDisplayed(box);
    },
  };
}
