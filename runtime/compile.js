/** Runs `compile_library.py` in Pyodide, since only that very Python can compile for itself. */

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const LIBRARY = "built/python_stdlib.zip";

const pyodide = await loadPyodide();
pyodide.FS.writeFile("old.zip", readFileSync(LIBRARY));
pyodide.runPython(readFileSync("compile_library.py", "utf8"));
writeFileSync(LIBRARY, pyodide.FS.readFile("new.zip"));
