/** The worker that runs a student's Python. It can fetch nothing, so the page sends it every file. */

import { startPyodide } from "../python/start.js";

/** @typedef {import("./types.js").Files} Files */

// Python is interrupted this often, so that `worker/stopping.py` can look at the program.
const INTERRUPT_EVERY_MS = 100;
// Python asks every few microseconds whether it is interrupted. Reading the clock each time is slow.
const ASKS_PER_READING_OF_CLOCK = 50;
const CTRL_C = 2;

addEventListener(
  "message",
  ({ data, ports: [page] }) =>
    serve(data, page).catch(() => page.postMessage({ kind: "cannot-start" })),
  { once: true },
);

/**
 * Starts Python, and then does each job that the page sends.
 * @type {(files: Files, page: MessagePort) => Promise<void>}
 */
async function serve(files, page) {
  const largeFiles = new Promise((resolve) => {
    page.onmessage = ({ data }) => resolve(data);
  });
  const pyodide = await startPython(files, largeFiles);
  const jobs = pyodide.pyimport("webviz.practise.in_code.worker.jobs");
  const memoryBytes = () => /** @type {any} */ (pyodide)._module.HEAP8.length;
  const host = {
    is_at: (/** @type {number} */ line) => page.postMessage({ kind: "alive", line }),
    memory_bytes: memoryBytes,
  };
  jobs.prepare();
  pyodide.setInterruptBuffer(regularInterruptions());

  page.onmessage = ({ data: request }) => {
    try {
      const reply = jobs.do(request, host);
      page.postMessage({ kind: "done", reply, memoryBytes: memoryBytes() });
    } catch (error) {
      // Python itself has broken, most often because a recursion used up the browser's own stack.
      page.postMessage({ kind: "broken", isTooDeep: /stack|recursion/i.test(String(error)) });
    }
  };
  page.postMessage({ kind: "ready" });
}

/**
 * @param {Files} files
 * @param {Promise<import("./types.js").LargeFiles>} largeFiles They are still being downloaded.
 */
async function startPython({ modules, python }, largeFiles) {
  /** @type {import("pyodide").PyodideConfig["fsInit"]} */
  const fsInit = async (FS, { sitePackages }) => {
    for (const [name, text] of Object.entries(python)) {
      const path = `${sitePackages}/${name}`;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, text);
    }
  };
  const pyodide = await startPyodide(modules, largeFiles, fsInit);

  const { FS } = pyodide;
  // Some programs open their input by this name. `worker/surroundings.py` writes the file.
  FS.unlink("/dev/stdin");
  FS.symlink(`${FS.cwd()}/input.txt`, "/dev/stdin");
  return pyodide;
}

/**
 * Pyodide keeps reading item 0 of this, and takes a 2 for Ctrl+C. It is meant to be memory that the
 * page shares, but a page that is served over plain HTTP may share none. So we answer by the clock.
 * @returns {any}
 */
function regularInterruptions() {
  let asks = 0;
  let next = 0;
  return {
    get 0() {
      if (++asks % ASKS_PER_READING_OF_CLOCK !== 0 || performance.now() < next) return 0;
      next = performance.now() + INTERRUPT_EVERY_MS;
      return CTRL_C;
    },
    set 0(_cleared) {},
  };
}
