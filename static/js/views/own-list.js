/** The dialog in which a list is pasted or uploaded. */

import { createLane, post } from "../api.js";
import { find } from "../dom.js";

/** @import { Fields } from "../address.js" */

/**
 * @param {HTMLDialogElement} dialog
 * @param {(list: Fields) => void} onUse
 */
export function createOwnList(dialog, onUse) {
  const text = find(dialog, "textarea", HTMLTextAreaElement);
  const file = find(dialog, "[type=file]", HTMLInputElement);
  const error = find(dialog, ".field-error");
  const lane = createLane(
    (busy) => (dialog.ariaBusy = String(busy)),
    ({ message }) => (error.textContent = message),
  );

  text.addEventListener("input", () => (file.value = ""));
  find(dialog, ".use").addEventListener("click", () => {
    const body = new FormData();
    body.set("file", file.files?.[0] ?? new File([text.value], "Pasted list"));
    lane.run(
      async (signal) => {
        const { inline } = await post("internal/preview", body, signal);
        return inline
          ? { words: inline, list: "" }
          : { words: "", list: (await post("lists", body, signal)).id };
      },
      (list) => {
        dialog.close();
        onUse(list);
      },
    );
  });
  find(document, "#own-list").addEventListener("click", () => dialog.showModal());
}
