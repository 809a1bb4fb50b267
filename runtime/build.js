/** Writes the runtime's files into `built/`, from the packages that `npm ci` has installed. */

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
const ABOUT_PYODIDE = `Pyodide, by the Pyodide contributors, is unchanged here, except that some of its
standard library is compiled. It is under the Mozilla Public
License 2.0 (https://mozilla.org/MPL/2.0/), and its source is at https://github.com/pyodide/pyodide.
It holds CPython, which is under the Python Software Foundation's licence
(https://docs.python.org/3/license.html).
`;

mkdirSync("built");
for (const name of PYODIDE_FILES) copyFileSync(`node_modules/pyodide/${name}`, `built/${name}`);

const { metafile } = buildSync({
  entryPoints: ["codemirror.js"],
  outfile: "built/codemirror.js",
  bundle: true,
  format: "esm",
  minify: true,
  metafile: true,
});

// Each package that went into that file keeps its licence beside it.
const folders = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
const licences = [...new Set(folders)].sort().map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
});
writeFileSync("built/NOTICES.txt", [ABOUT_PYODIDE, ...licences].join("\n---\n\n"));
