/** Gets Python ready, and says on the page how far that has come, or why it cannot be done. */

import { BROWSERS_NEEDED } from "../python/download.js";
import { button, fill, find, setText } from "../ui/dom.js";
import { CannotStart, createPython } from "./python.js";
import { downloadPython } from "./runtime.js";

const BROWSERS = `This page needs ${BROWSERS_NEEDED}.`;
export const TOO_OLD = `This browser is too old to run Python. ${BROWSERS}`;
const DID_NOT_START = `Python did not start. This browser may be too old, or short of memory. ${BROWSERS}`;

// By then the sandbox has loaded too.
const pageHasLoaded = new Promise((resolve) => addEventListener("load", resolve));

/**
 * Says why the page cannot run code, and takes away the controls that would.
 * @param {string} reason
 * @param {{mayWorkLater?: boolean}} [options]
 */
export function showCannotRun(reason, { mayWorkLater = false } = {}) {
  const tryAgain = mayWorkLater && button("Try again", () => location.reload(), "small");
  if (reason) fill(find(document, ".cannot-run"), `${reason} `, tryAgain);
  find(document, "#run", HTMLButtonElement).disabled = true;
  setText(find(document, ".python-progress"), "");
}

/**
 * @param {import("./runtime.js").Runtime} runtime
 * @param {Promise<import("./types.js").Setup>} setup
 * @returns {Promise<import("./python.js").Python | null>} It is null if Python cannot be had.
 */
export async function startPython(runtime, setup) {
  const progress = find(document, ".python-progress");
  /** @param {number} share */
  function showShare(share) {
    // One file may have failed while the others still come.
    if (find(document, "#run", HTMLButtonElement).disabled) return;
    // A screen reader hears each new text, so it changes only ten times.
    const percent = 10 * Math.floor(10 * share);
    setText(progress, share < 1 ? `Getting Python: ${percent}%` : "Starting Python…");
  }

  showShare(0);
  const coming = downloadPython(runtime, showShare);

  async function startWorker() {
    const needed = Promise.all([coming.script, coming.modules, setup, pageHasLoaded]);
    const [script, modules, { workerFiles }] = await needed;
    const frame = find(document, "#sandbox", HTMLIFrameElement);
    const sandbox = /** @type {Window} */ (frame.contentWindow);
    const python = createPython(
      sandbox,
      script,
      { modules, python: workerFiles },
      coming.largeFiles,
    );
    await python.ready;
    return python;
  }

  try {
    const [python] = await Promise.all([startWorker(), coming.largeFiles]);
    setText(progress, "");
    find(document, "main").toggleAttribute("data-ready", true);
    return python;
  } catch (error) {
    if (error instanceof CannotStart) showCannotRun(DID_NOT_START, { mayWorkLater: true });
    else showCannotRun("Python could not be downloaded.", { mayWorkLater: true });
    return null;
  }
}
