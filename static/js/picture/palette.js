/** The canvas takes its colours and fonts from the style sheet, by the names of its variables. */

/** @typedef {Record<string, string>} Palette */

/** @type {Palette} */
let read = {};
addEventListener("themechange", () => (read = {}), true);

/** @type {Palette} */
export const palette = new Proxy(read, {
  get(_, /** @type {string} */ name) {
    read[name] ??= getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
    return read[name];
  },
});
