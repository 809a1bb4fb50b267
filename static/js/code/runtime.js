/** Downloads the runtime: Python for the browser, and the editor. The browser keeps both for good. */

import { asAddress, download, downloadPyodide, sizeOfPyodide } from "../python/download.js";
import { urlOf } from "../shell/transport/api.js";

/** @typedef {import("../python/download.js").Runtime} Runtime */

/**
 * Whether this browser is new enough. In Safari, which was last, what Pyodide needs came together
 * with the style sheets that the editor needs.
 */
export function isBrowserNewEnough() {
  return "WebAssembly" in window && "Worker" in window && "adoptedStyleSheets" in document;
}

/** @param {Runtime} runtime */
const folderOf = ({ version }) => urlOf(`static/runtime/${version}`);

/** @type {(runtime: Runtime) => Promise<typeof import("codemirror")>} */
export const loadCodeMirror = (runtime) => import(`${folderOf(runtime)}/codemirror.js`);

/**
 * Downloads Pyodide's files, and the script of the worker that will run them.
 * @param {Runtime} runtime
 * @param {(share: number) => void} onProgress Gets a number from 0 to 1.
 */
export function downloadPython(runtime, onProgress) {
  let received = 0;

  /** @param {number} bytes */
  function count(bytes) {
    received += bytes;
    onProgress(received / sizeOfPyodide(runtime));
  }

  const workerAddress = urlOf(`${document.body.dataset.release?.slice(1)}/code-worker.js`);
  return {
    script: download(workerAddress).then((file) => asAddress(file, "worker.js")),
    ...downloadPyodide(folderOf(runtime), count),
  };
}
