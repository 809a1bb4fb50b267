/** Errors that come from the site itself, and not from Python. */

// The page offers to try again after an error with this status.
const MAY_WORK_LATER = 503;

export const NOT_DOWNLOADED =
  "Python could not be downloaded. Check that you are online, and try again. If that does not " +
  "help, the site may have changed: reload the page.";

/**
 * A reply in the form that `webviz/web/failures.py` gives.
 * @param {string} code
 * @param {string} message
 * @returns {import("./types.js").Reply}
 */
export function errorReply(code, message) {
  const json = JSON.stringify({ error: { code, message, field: null } });
  return {
    status: MAY_WORK_LATER,
    headers: [["Content-Type", "application/json"]],
    body: new TextEncoder().encode(json),
  };
}
