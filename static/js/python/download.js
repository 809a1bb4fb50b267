/** Downloads the files of Pyodide, which is Python for the browser. */

/** @typedef {{version: string, sizes: Record<string, number>}} Runtime From `frontend/runtime.py`. */
/** @typedef {Record<string, string>} Modules Pyodide's scripts, each as an address that holds it. */
/** @typedef {Record<string, ArrayBuffer>} LargeFiles Its other files. */

const MODULES = ["pyodide.mjs", "pyodide.asm.mjs"];
// The zip of Python's standard library, compressed as a whole: see `runtime/fetch.py`.
const LIBRARY = "python_stdlib.bin";
const LARGE_FILES = ["pyodide.asm.wasm", LIBRARY, "pyodide-lock.json"];

// Pyodide's needs came to all browsers by the spring of 2023.
export const BROWSERS_NEEDED = "Safari 16.4, Chrome 112, Firefox 121, or a later version";

/**
 * How many bytes `downloadPyodide` fetches.
 * @param {Runtime} runtime
 */
export function sizeOfPyodide({ sizes }) {
  return [...MODULES, ...LARGE_FILES].reduce((sum, name) => sum + sizes[name], 0);
}

/**
 * The scripts come first, so Python can begin to start before the large files have come.
 * @param {string} folder The address of the folder that holds the files.
 * @param {(bytes: number) => void} onBytes Is told of each part as it arrives.
 * @returns {{modules: Promise<Modules>, largeFiles: Promise<LargeFiles>}}
 */
export function downloadPyodide(folder, onBytes) {
  /**
   * @template T
   * @param {string[]} names
   * @param {(file: ArrayBuffer, name: string) => T | Promise<T>} convert
   * @returns {Promise<Record<string, T>>}
   */
  async function downloadAll(names, convert) {
    const entries = names.map(async (name) => {
      const file = await download(`${folder}/${name}`, onBytes);
      return [name, await convert(file, name)];
    });
    return Object.fromEntries(await Promise.all(entries));
  }

  return {
    modules: downloadAll(MODULES, asAddress),
    largeFiles: downloadAll(LARGE_FILES, (file, name) => (name === LIBRARY ? gunzip(file) : file)),
  };
}

/** @param {ArrayBuffer} file */
function gunzip(file) {
  const unpacked = new Blob([file]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

/** @type {(address: string, onBytes?: (bytes: number) => void) => Promise<ArrayBuffer>} */
export async function download(address, onBytes = () => {}) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`Could not download ${address}`);
  const counting = new TransformStream({
    transform(part, onward) {
      onBytes(part.length);
      onward.enqueue(part);
    },
  });
  return new Response(response.body.pipeThrough(counting)).arrayBuffer();
}

/**
 * An address that holds the whole of a script. The sandbox of `/code` may load a script from no
 * other kind. It also spares us from hosts that do not know an `.mjs` file for a script.
 * @type {(script: ArrayBuffer, name: string) => Promise<string>}
 */
export function asAddress(script, name) {
  const reader = new FileReader();
  // Without a name of its own, each line of a stack trace would quote that whole address.
  reader.readAsDataURL(new Blob([script, `\n//# sourceURL=${name}`], { type: "text/javascript" }));
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
  });
}
