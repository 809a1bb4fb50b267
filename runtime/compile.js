/** Runs `compile_zips.py` in Pyodide, since only that very Python can compile for itself. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const zips = ["python_stdlib.zip", "numpy.whl"].filter((name) => existsSync(`built/${name}`));

const pyodide = await loadPyodide();
for (const name of zips) pyodide.FS.writeFile(name, readFileSync(`built/${name}`));
pyodide.runPython(readFileSync("compile_zips.py", "utf8"));
for (const name of zips) writeFileSync(`built/${name}`, pyodide.FS.readFile(name));
