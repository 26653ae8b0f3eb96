// Runs one Python file inside Pyodide, with the repository at /repo.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({
  env: { PYTHONHASHSEED: "0", USED_MODULES: process.argv[3] ?? "" },
});
pyodide.mountNodeFS("/repo", process.cwd());
pyodide.runPython(readFileSync(process.argv[2], "utf8"));
