/** The lesson's parts: a strip on a wide screen, and a dialog with their whole names on any. */

import { el, fill, find, onPlainClick, setText } from "../ui/dom.js";
import { bindKeys } from "../ui/keys.js";

const dialog = find(document, "#outline-dialog", HTMLDialogElement);

export const partOf = (/** @type {string} */ at) => at.split(".")[0];
/** The part may be given by its number or by its kind. */
export const startOf = (/** @type {string} */ at) =>
  ["end", "play"].includes(at) ? at : `${partOf(at)}.1.teach`;

/** @type {(part: import("./types.js").Outline["parts"][0], place: number, whole: boolean) => HTMLElement} */
function itemOf([at, kind, title, label], place, whole) {
  const named = [
    el("span", { class: "number" }, String(place + 1)),
    " ",
    el("span", { class: "label" }, whole ? title : label),
    el("span", { class: "done" }),
  ];
  return el("li", {}, el("a", { href: "#", title, "data-kind": kind, "data-at": at }, ...named));
}

/** @param {(at: string) => void} onChoose */
export function createOutline(onChoose) {
  const openers = document.querySelectorAll(".open-outline");
  const lists = document.querySelectorAll(":is(.outline, .contents) ol");
  let drawn = "";
  const current = () =>
    find(dialog, dialog.querySelector("[aria-current]") ? "[aria-current]" : "a, button");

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
   * @param {import("./types.js").Outline} outline
   * @param {{done?: string[], reachable?: string[], searchFor?: (at: string) => string}} state
   */
  return function show(at, { title, parts }, { done = [], reachable, searchFor }) {
    for (const list of drawn === JSON.stringify(parts) ? [] : lists)
      fill(list, ...parts.map((part, i) => itemOf(part, i, dialog.contains(list))));
    drawn = JSON.stringify(parts);
    for (const heading of document.querySelectorAll(".lesson-title")) setText(heading, title);
    for (const link of [...lists].flatMap((list) => [...list.querySelectorAll("a")])) {
      const begins = link.dataset.at ?? "";
      if (searchFor) link.href = `?${searchFor(begins)}`;
      link.ariaCurrent = partOf(begins) === partOf(at) ? "step" : null;
      link.ariaDisabled = reachable && !reachable.includes(begins) ? "true" : null;
      setText(find(link, ".done"), done.includes(partOf(begins)) ? ", done" : "");
    }
    const number = parts.findIndex(([begins]) => partOf(begins) === partOf(at)) + 1;
    const place = number ? `Part ${number} of ${parts.length}` : "All parts";
    for (const opener of openers) if (!opener.id) setText(opener, place);
  };
}
