/** Starts Pyodide in a worker, from the files that `download.js` has fetched. */

/** @import { LargeFiles, Modules } from "./download.js" */

// Pyodide wants an address for its files. No request is ever made to this one.
const NOWHERE = "https://runtime.invalid/";

/**
 * From now on this worker can fetch nothing else.
 * @param {Modules} modules
 * @param {Promise<LargeFiles>} largeFiles They may still be on their way.
 * @param {import("pyodide").PyodideConfig["fsInit"]} [fsInit] Writes files before Python starts.
 * @returns {Promise<import("pyodide").PyodideInterface>}
 */
export async function startPyodide(modules, largeFiles, fsInit) {
  self.fetch = async (address) => {
    const name = String(address).replace(NOWHERE, "");
    const data = await largeFiles;
    if (!Object.hasOwn(data, name)) throw new TypeError("There is no network here.");
    // Only the file that is compiled must have its true type.
    return new Response(data[name], { headers: { "Content-Type": "application/wasm" } });
  };
  const { loadPyodide } = await import(modules["pyodide.mjs"]);
  const { default: createPyodideModule } = await import(modules["pyodide.asm.mjs"]);
  // The seed gives Python's sets the same order every time, so that a run can be repeated.
  const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };
  const failure = failureToCompile();
  const addresses = { indexURL: NOWHERE, stdLibURL: `${NOWHERE}python_stdlib.bin` };
  const starting = loadPyodide({ ...addresses, createPyodideModule, env, fsInit });
  return Promise.race([starting, failure]);
}

/**
 * Fails if this browser cannot compile Python. Pyodide only logs that, and then waits for ever.
 * @returns {Promise<never>}
 */
function failureToCompile() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_resolve, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) =>
      instantiate(source, imports).catch((error) => {
        reject(error);
        throw error;
      });
  });
}
