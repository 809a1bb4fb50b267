/** The canvas takes its colours and fonts from the style sheet. */

const NAMES = /** @type {const} */ ([
  "page",
  "surface",
  "band",
  "band-active",
  "ink",
  "muted",
  "faint",
  "ghost",
  "dot",
  "ladder",
  "ladder-faint",
  "chosen",
  "chosen-soft",
  "queued",
  "queued-soft",
  "mono",
  "sans",
]);

/** @typedef {Record<typeof NAMES[number], string>} Palette */

/** @param {Element} element */
export function paletteOf(element) {
  const style = getComputedStyle(element);
  const entries = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return /** @type {Palette} */ (Object.fromEntries(entries));
}
