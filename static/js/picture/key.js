/** The key under a picture. */

import { find } from "../ui/dom.js";
import { keyOf } from "./depict.js";
import { ROWS_WITH_BADGES } from "./lens.js";
import { placeKey } from "./space.js";

/** @param {import("./frame.js").Frame} frame */
function comingIn({ model, geometry, shown, lens }) {
  const hasTree = shown.records === "parent";
  if (geometry.grid) {
    const ladder = hasTree ? "tree" : model.facts.size > 0 ? "cell-ladder" : [];
    return ["active", "queued", "cell-plain", ladder].flat();
  }
  const badges = [(lens || geometry.graphLayout) && "dist", shown.records === "ways" && "ways"];
  const others =
    model.hasDots && !geometry.graphLayout
      ? ["dots"]
      : hasTree
        ? ["tree", "spare"]
        : ["side", "level"];
  const kinds = geometry.map ? ["dry", "shore", "flood"] : ["queued", "waiting", ...others];
  const ladder = model.facts.size > 0 && !geometry.map && !hasTree && "ladder";
  return [...badges, "active", ladder, ...kinds].flatMap((name) => name || []);
}

/** @param {HTMLElement} root */
export function createKey(root) {
  const [key, toggle] = [find(root, ".legend"), find(root, ".key-toggle")];
  let [listed, placed] = ["", ""];

  /** @param {string[]} entries */
  function list(entries) {
    for (const item of key.children)
      item.toggleAttribute("hidden", !entries.includes(item.getAttribute("data-legend") ?? ""));
  }

  toggle.addEventListener("click", () => {
    toggle.ariaExpanded = String(toggle.ariaExpanded !== "true");
  });
  /**
   * @param {import("./frame.js").Frame} frame
   * @param {boolean} anew Whether the picture or its box is another.
   */
  return function show(frame, anew) {
    const uncounted = !!frame.lens?.chain && frame.look.counts === false;
    const entries = keyOf(frame, uncounted || frame.space.rows > ROWS_WITH_BADGES);
    if (!anew && entries.join() === listed) return;
    const isPlaying = !frame.look.state.finished && !frame.look.bare;
    // Room is made for all that playback will bring, or the picture would shrink on the way.
    const needed = isPlaying ? [...new Set([...entries, ...comingIn(frame)])].sort() : entries;
    if (anew || needed.join() !== placed) {
      list(needed);
      placeKey(root, key, anew);
    }
    [listed, placed] = [entries.join(), needed.join()];
    list(entries);
  };
}
