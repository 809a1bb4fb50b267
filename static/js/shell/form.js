/** The query form: START, END and the list. An error shows beside its field. */

import { el, fill, find } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { fieldsOf, shelved, sourceOf } from "./shelf.js";

/** @import { Fields } from "./address.js" */
/** @import { ApiError } from "./api.js" */

/**
 * @param {HTMLFormElement} form
 * @param {(change: Fields) => void} onSubmit
 */
export function createForm(form, onSubmit) {
  const start = find(form, "[name=start]", HTMLInputElement);
  const end = find(form, "[name=end]", HTMLInputElement);
  const list = find(form, "[name=list]", HTMLSelectElement);
  const own = find(list, "optgroup");
  /** @type {Map<string, string>} Short lists met in the address, which the shelf does not keep. */
  const visited = new Map();
  let shown = { start: "", end: "" };

  const typed = () => ({ start: start.value.trim(), end: end.value.trim() });

  function clearErrors() {
    for (const message of form.querySelectorAll(".field-error")) message.replaceChildren();
    for (const field of [start, end, list]) field.ariaInvalid = null;
  }

  const submit = () => onSubmit({ ...typed(), ...fieldsOf(list.value) });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  form.addEventListener("input", clearErrors);
  list.addEventListener("change", submit);
  form.querySelector(".swap")?.addEventListener("click", () => {
    [start.value, end.value] = [end.value, start.value];
    submit();
  });

  return {
    typed,
    isEdited: () => typed().start !== shown.start || typed().end !== shown.end,
    /** @param {Fields} query */
    show(query) {
      shown = { start: query.start, end: query.end };
      [start.value, end.value] = [query.start, query.end];
      const value = sourceOf(query);
      if (query.words)
        visited.set(value, `List of ${counted(new Set(query.words.split(",")).size, "word")}`);
      const names = new Map([
        ...visited,
        ...shelved().map(({ source, name }) => /** @type {const} */ ([source, name])),
      ]);
      fill(own, ...Array.from(names, ([source, name]) => el("option", { value: source }, name)));
      list.value = value;
      if (!list.value) own.prepend(el("option", { value }, "Shared list"));
      list.value = value;
      own.hidden = !own.firstChild;
      clearErrors();
    },
    /** @param {ApiError} error */
    showError({ field, message }) {
      clearErrors();
      const control =
        [start, end].find(({ name, type }) => name === field && type !== "hidden") ?? list;
      if (["start", "end", "list", "words"].includes(field ?? "")) control.ariaInvalid = "true";
      find(form, `#${control.name}-error`).textContent = message;
    },
  };
}
