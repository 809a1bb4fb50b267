/** The lesson's parts: a strip on a wide screen, and a dialog with their whole names on any. */

import { find, onPlainClick, setText } from "../ui/dom.js";
import { bindKeys } from "../ui/keys.js";

const dialog = find(document, "#outline-dialog", HTMLDialogElement);
const links = [...document.querySelectorAll("a")].filter((link) => link.dataset.kind);
const inDialog = links.filter((link) => dialog.contains(link));

export const partOf = (/** @type {string} */ at) => at.split(".")[0];
export const startOf = (/** @type {string} */ at) =>
  /^\d+$/.test(partOf(at)) ? `${partOf(at)}.1.teach` : at;
/** The number of the first part of a kind. */
export const numberOf = (/** @type {string} */ kind) =>
  inDialog.findIndex((link) => link.dataset.kind === kind) + 1;

/** @param {(at: string) => void} onChoose */
export function createOutline(onChoose) {
  const openers = document.querySelectorAll(".open-outline");
  /** @type {import("./types.js").Outline} For a lab that does not say. */
  let last = links
    .filter((link) => !inDialog.includes(link))
    .map((link, i) => [i + 1, link.title, find(link, ".label").textContent ?? ""]);
  const current = () =>
    find(dialog, dialog.querySelector("[aria-current]") ? "[aria-current]" : "a");

  function open() {
    dialog.showModal();
    current().focus();
  }

  for (const opener of openers) opener.addEventListener("click", open);
  bindKeys({ o: open });
  // A clicker has only these two keys, and must be able to get out.
  dialog.addEventListener(
    "keydown",
    ({ key }) =>
      /^(Page|o$)/.test(key) &&
      !dialog.querySelector("input:focus") &&
      setTimeout(() => dialog.close()),
  );
  dialog.addEventListener("close", () => find(document, "main").focus({ preventScroll: true }));
  onPlainClick("a[data-kind]", (link) => {
    dialog.close();
    if (link.ariaDisabled !== "true") onChoose(link.dataset.at ?? "");
  });

  /**
   * @param {string} at
   * @param {{parts?: import("./types.js").Outline, done?: string[], reachable?: string[],
   *   searchFor?: (at: string) => string}} state
   */
  return function show(at, { parts: given, done = [], reachable, searchFor }) {
    const parts = given ?? last;
    last = parts;
    const placeOf = (/** @type {string} */ at) =>
      parts.findIndex(([part]) => part === Number(partOf(at)));
    for (const link of links) {
      const begins = link.dataset.at ?? "";
      const [, title, label] = parts[placeOf(begins)] ?? [];
      link.parentElement?.toggleAttribute("hidden", !title);
      if (!title || !label) continue;
      link.title = title;
      setText(find(link, ".number"), String(placeOf(begins) + 1));
      setText(find(link, ".label"), inDialog.includes(link) ? title : label);
      if (searchFor) link.search = searchFor(begins);
      link.ariaCurrent = partOf(begins) === partOf(at) ? "step" : null;
      link.ariaDisabled = reachable && !reachable.includes(begins) ? "true" : null;
      setText(find(link, ".done"), done.includes(partOf(begins)) ? ", done" : "");
    }
    const place = /^\d/.test(at) ? `Part ${placeOf(at) + 1} of ${parts.length}` : "All parts";
    for (const opener of openers) if (!opener.id) setText(opener, place);
  };
}
