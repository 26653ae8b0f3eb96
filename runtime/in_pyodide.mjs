// Runs a job of runtime/bytecode.py inside Pyodide, with the repository at /repo.
// Usage: node runtime/in_pyodide.mjs stdlib|deferred|ARCHIVE FOLDER, relative to the repository.
import { loadPyodide } from "pyodide";

const [job, folder] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONPATH: "/repo" } });
pyodide.mountNodeFS("/repo", process.cwd());
pyodide.runPython("import importlib; importlib.invalidate_caches()");

try {
  const bytecode = pyodide.pyimport("runtime.bytecode");
  if (job === "deferred") bytecode.write_deferred_wasm(folder);
  else if (job !== "stdlib") bytecode.write_archive(folder, job);
  else {
    // A trial start on the whole library shows which of its modules a start runs.
    bytecode.write_stdlib(folder);
    const trial = await loadPyodide({ stdLibURL: `${folder}/python_stdlib.zip` });
    for (const name of bytecode.LONG_IN_USE) trial.pyimport(name);
    bytecode.write_stdlib(folder, [...trial.pyimport("sitecustomize").importer.ran]);
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
