/** The lesson's one outline: where the student is, what they have done, and what comes next. */

import { serialise } from "../shell/address.js";
import { find, onPlainClick } from "../ui/dom.js";
import { inTab } from "../ui/storage.js";

/** @import { Fields } from "../shell/address.js" */

const ACTIVITIES = ["patterns", "predict", "bugs", "compare"];
const SCREEN = /^[1-8]$/;

/**
 * The name of the part that a view belongs to.
 * @param {Fields} view
 */
export function placeOf({ activity, screen }) {
  return ACTIVITIES.includes(activity) ? activity : `screen ${SCREEN.test(screen) ? screen : 1}`;
}

/** @param {(stop: Fields) => void} onChoose */
export function createOutline(onChoose) {
  const parts = [...find(document, ".outline").querySelectorAll("a")].map((link) => {
    /** @type {Fields[]} */
    const stops = JSON.parse(link.dataset.stops ?? "");
    return { link, stops, place: placeOf(stops[0]) };
  });
  const done = new Set(inTab.read("done", /** @type {string[]} */ ([])));
  const partOf = (/** @type {Fields} */ view) =>
    parts.find(({ place }) => place === placeOf(view)) ?? parts[0];

  function showDone() {
    for (const { link, place } of parts)
      find(link, ".done").textContent = done.has(place) ? ", done" : "";
  }

  onPlainClick(".outline a", (clicked) =>
    onChoose(parts.find(({ link }) => link === clicked)?.stops[0] ?? {}),
  );
  showDone();
  return {
    titleOf: (/** @type {Fields} */ view) => partOf(view).link.title,
    /**
     * @param {Fields} query
     * @param {Fields} view
     */
    show(query, view) {
      for (const { link, stops, place } of parts) {
        link.search = serialise({ ...query, ...stops[0] });
        link.ariaCurrent = place === placeOf(view) ? "step" : null;
      }
    },
    /** @param {Fields} view */
    markDone(view) {
      if (done.has(placeOf(view))) return;
      done.add(placeOf(view));
      showDone();
      inTab.write("done", [...done]);
    },
    /**
     * The stop before or after a view. From a fault or a search that is not in the plan, the
     * way leads out of the part.
     * @param {Fields} view
     * @param {1 | -1} direction
     */
    beside(view, direction) {
      const [all, { stops }] = [parts.flatMap((part) => part.stops), partOf(view)];
      const same = stops.find(
        ({ fault, right }) => (fault ?? right) === (view.fault || view.right),
      );
      const from = same ?? stops.at(direction > 0 ? -1 : 0);
      return from && all[all.indexOf(from) + direction];
    },
  };
}
