// Starts the editor on the game's own runtime. The build puts RELEASE in front of this file.
import { download } from "../release/download.js";
import { asSent } from "../release/files.js";
import { boot } from "../runtime/boot.js";
import { DeferredRuntime } from "../runtime/deferred.js";
import { checkBrowser } from "../runtime/python.js";

const here = new URL("./", import.meta.url);
const base = new URL("../", here);
const bar = document.querySelector("progress");
const bytesOf = async (file) => new Uint8Array(await file.sent().arrayBuffer());

async function start() {
  checkBrowser();
  const editor = { ...RELEASE.editor, path: `${here}editor.zip`, later: true };
  const files = { ...RELEASE.files, "editor.zip": editor };
  const fetchAll = (later, from) => {
    const names = Object.keys(files).filter((name) => Boolean(files[name].later) === later);
    return download(files, names, base, undefined, (fraction) => {
      bar.value = from + 45 * fraction;
    });
  };
  const deferred = new DeferredRuntime(RELEASE, base, undefined, fail);
  window[Symbol.for("tea-memory")] = { deferredRuntime: deferred };
  const core = await fetchAll(false, 0);
  const [python, later] = await Promise.all([
    boot(RELEASE, base, core, deferred),
    fetchAll(true, 45),
  ]);
  // Unlike the game, the editor needs the deferred runtime. It also puts each file in its zip.
  for (const [name, file] of Object.entries({ ...core, ...later })) {
    const nameOnServer = asSent(files[name]).path.split("/").pop();
    deferred.bytes[nameOnServer] = await bytesOf(file);
  }
  python.FS.writeFile("editor.zip", deferred.bytes["editor.zip"]);
  python.pyimport("sys").path.append("app.zip"); // for a stock runtime, which has no importer
  for (const name of ["app.zip", "editor.zip"])
    python.pyimport("sitecustomize").importer?.add(name);
  python.pyimport("zipfile").ZipFile("editor.zip").extractall();
  await python.pyimport("editor.main").start(deferred.bytes, here.href);
}

function fail(error) {
  console.error(error);
  const cause = document.querySelector(`[data-cause=${error.code ?? "start"}]`);
  cause?.removeAttribute("hidden");
  document.documentElement.classList.add("failed");
}

start().catch(fail);
