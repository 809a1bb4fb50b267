/** The browser's storage, as JSON. Where it is blocked or full, nothing outlasts the page. */

/** @param {"localStorage" | "sessionStorage"} kind */
function storage(kind) {
  return {
    /**
     * @template T
     * @param {string} key
     * @param {T} otherwise
     * @returns {T}
     */
    read(key, otherwise) {
      try {
        return JSON.parse(window[kind].getItem(key) ?? "null") ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    /**
     * @param {string} key
     * @param {unknown} value
     * @returns {boolean} Whether it was stored.
     */
    write(key, value) {
      try {
        window[kind].setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const inBrowser = storage("localStorage");
export const inTab = storage("sessionStorage");
