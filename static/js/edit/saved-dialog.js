/** What a saved lesson gives: its link, its file, an offline page and a plan. */

import { get, urlOf } from "../shell/transport/api.js";
import { createDownloader } from "../shell/transport/downloads.js";
import { copy } from "../ui/clipboard.js";
import { find, setText } from "../ui/dom.js";

/**
 * @param {string} lesson Its id.
 * @param {string} title
 */
export function showSaved(lesson, title) {
  const dialog = find(document, "#saved-dialog", HTMLDialogElement);
  const path = urlOf("learn", { lesson });
  showLink(dialog, path);
  offerFiles(dialog, lesson, title);
  find(dialog, ".open-lesson").setAttribute("href", path);
  find(dialog, ".open-plan").setAttribute("href", urlOf("plan", { lesson }));
  if (!dialog.open) dialog.showModal();
  find(dialog, ".open-lesson").focus();
}

/**
 * Shows the link to the saved lesson, ready to copy. The server knows the address by which other
 * computers reach it. Until it says, or if it fails to, the page's own address is shown, which is
 * right for this computer at least.
 * @param {HTMLDialogElement} dialog
 * @param {string} path
 */
function showLink(dialog, path) {
  const address = find(dialog, ".address", HTMLInputElement);
  address.value = location.origin + path;
  get("internal/link", { path, scheme: location.protocol.replace(":", "") }).then(
    (link) => {
      address.value = link.origin + path;
      // The dialog offers the lesson's file anyway, and on a site it says why that is needed.
      find(dialog, ".private").hidden = !link.private || link.unshared.length > 0;
    },
    () => {},
  );
  address.onfocus = () => address.select();
  find(dialog, ".copy-link").onclick = () => copy(address.value, "the link");
}

/**
 * Makes each of the dialog's buttons for a file download that file.
 * @param {HTMLDialogElement} dialog
 * @param {string} lesson
 * @param {string} title
 */
function offerFiles(dialog, lesson, title) {
  const trouble = find(dialog, ".field-error");
  setText(trouble, "");
  const download = createDownloader(trouble, (busy) => {
    dialog.ariaBusy = String(busy);
  });
  for (const control of dialog.querySelectorAll("button")) {
    const { saves, ending } = control.dataset;
    if (!saves) continue;
    const path = `internal/learn/${saves}`;
    control.onclick = () =>
      download(`${title}.${ending}`, (signal) => get(path, { lesson }, signal));
  }
}
