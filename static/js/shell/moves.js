/** The menu that says what a step may do. */

import { find } from "../ui/dom.js";
import { movesOf } from "./asking.js";

/** @param {() => void} onChange */
export function createMoves(onChange) {
  const menu = find(document, ".moves", HTMLDetailsElement);
  const boxes = [...menu.querySelectorAll("input")];

  menu.addEventListener("change", () => {
    // Some move must be left.
    boxes[0].checked ||= !boxes.some((box) => box.checked);
    onChange();
  });
  addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Node && !menu.contains(target)) menu.open = false;
  });
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    if (
      relatedTarget instanceof HTMLElement &&
      relatedTarget.tabIndex >= 0 &&
      !menu.contains(relatedTarget)
    )
      menu.open = false;
  });
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    find(menu, "summary").focus();
  });

  function ticked() {
    const moves = boxes.flatMap((box) => (box.checked ? box.value : [])).join(",");
    return moves === "change" ? "" : moves;
  }

  /** @param {import("./address.js").Fields} query */
  function show(query) {
    const chosen = movesOf(query);
    for (const box of boxes) box.checked = chosen.includes(box.value);
    find(menu, ".moves-count").textContent = ticked() && String(chosen.length);
  }

  return { ticked, show };
}
