// Downloads the runtime and starts PyScript, once for the page. It settles one way or the other.
import { cacheName, fault, obtain } from "./files.js";
import { isControlled } from "./offline.js";

const WASM = "pyodide.asm.wasm";
const DOUBT_MS = 3_000;
const STALL_MS = 15_000;
const START_MS = 60_000;
const STORAGE_MS = 2_000;

/** Races `work` against a timer, which `work` can wind back by calling its argument. */
async function withWatchdog(ms, error, work) {
  let timer;
  let bark;
  let over = false;
  const barked = new Promise((_, reject) => {
    bark = () => reject(error);
  });
  const feed = () => {
    clearTimeout(timer);
    if (!over) timer = setTimeout(bark, ms);
  };
  feed();
  try {
    return await Promise.race([work(feed), barked]);
  } finally {
    over = true;
    clearTimeout(timer);
  }
}

/** Rejects if `use` throws, rejects or hangs, as blocked storage can do any of the three. */
const tryStorage = (use) => withWatchdog(STORAGE_MS, new Error("no answer"), async () => use());

// PyScript never starts if IndexedDB fails to open.
const hasIndexedDB = () =>
  tryStorage(
    () =>
      new Promise((resolve, reject) => {
        const request = indexedDB.open("tea-memory:probe");
        request.onsuccess = () => resolve(request.result.close());
        request.onerror = reject;
      }),
  ).then(
    () => true,
    () => false,
  );

/** Replaces a global until the returned function is called. */
function standIn(name, value) {
  const original = Object.getOwnPropertyDescriptor(globalThis, name);
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  return () => {
    if (globalThis[name] !== value) return;
    if (original) Object.defineProperty(globalThis, name, original);
    else delete globalThis[name];
  };
}

async function download({ files }, base, cache, onProgress) {
  const needed = Object.keys(files).filter((name) => !files[name].later);
  const total = needed.reduce((sum, name) => sum + files[name].size, 0);
  const received = {};
  const got = {};
  const abort = new AbortController();
  const stalled = fault("download", "The download has stalled");
  // One watchdog for all the files: a request queued behind others that are moving is no fault.
  await withWatchdog(STALL_MS, stalled, (feed) => {
    const get = async (name) => {
      const onBytes = (size) => {
        feed();
        received[name] = size;
        onProgress(Math.min(1, Object.values(received).reduce((a, b) => a + b) / total));
      };
      got[name] = await obtain(files[name], base, cache, { signal: abort.signal, onBytes });
      // Parse Pyodide's large script while the wasm is still on its way.
      if (name === "pyodide.asm.mjs") import(new URL(files[name].path, base)).catch(() => {});
    };
    const fallback = hasIndexedDB().then((works) => works || get("indexeddb.js"));
    return Promise.all([...needed.map(get), fallback]);
  }).finally(() => abort.abort());
  return got;
}

async function runPyScript(config, coreURL) {
  const script = Object.assign(document.createElement("script"), { type: "py", text: "pass" });
  script.setAttribute("config", JSON.stringify(config));
  script.setAttribute("async", "false");
  const done = new Promise((resolve) => script.addEventListener("py:done", resolve));
  // PyScript also loads every plugin for MicroPython, unless that has a config too.
  const unused = Object.assign(document.createElement("mpy-config"), { hidden: true });
  unused.textContent = JSON.stringify({ plugins: config.plugins });
  document.head.append(script, unused);
  const { hooks, whenDefined } = await import(coreURL);
  unused.remove();
  // In place of the working directory, so that `pyscript` too is imported as bytecode.
  const setPath = "import sys; sys.path[0] = '/home/pyodide/app.zip'";
  hooks.main.onReady.add(({ interpreter }) => interpreter.runPython(setPath));
  const { interpreter } = await whenDefined("py");
  await done;
  script.target.remove();
  return interpreter.pyimport("main");
}

async function boot({ files, config }, base, got) {
  const url = (name) => new URL(files[name].path, base).href;
  const names = new Map(Object.keys(got).map((name) => [url(name), name]));
  // Browsers keep compiled wasm between visits only if it comes from a real fetch.
  if (got[WASM].wasKept && isControlled(base)) names.delete(url(WASM));
  // Neither PyScript nor Pyodide takes bytes, so their requests are answered from ours.
  const realFetch = fetch.bind(globalThis);
  const fromMemory = async (request, ...rest) =>
    got[names.get(String(request))]?.response() ?? realFetch(request, ...rest);
  const restore = [standIn("fetch", fromMemory)];
  try {
    if (got["indexeddb.js"]) {
      restore.push(standIn("indexedDB", (await import(url("indexeddb.js"))).default));
    }
    const located = Object.entries(config.files).map(([name, target]) => [url(name), target]);
    const urls = { interpreter: url(config.interpreter), files: Object.fromEntries(located) };
    // Pyodide only logs a wasm file that the browser cannot compile, and then waits for ever.
    const uncompilable = new Promise((_, reject) => {
      const refuse = (error) => reject(fault("browser", `WebAssembly failed: ${error.message}`));
      const compile = async () => WebAssembly.compile(await got[WASM].response().arrayBuffer());
      const timer = setTimeout(() => compile().catch(refuse), DOUBT_MS);
      restore.push(() => clearTimeout(timer));
    });
    const imported = Promise.all([import(url(config.interpreter)), import(url("pyodide.asm.mjs"))]);
    const started = imported.then(() => runPyScript({ ...config, ...urls }, url("core.js")));
    return await Promise.race([started, uncompilable]);
  } finally {
    for (const undo of restore) undo();
  }
}

function checkBrowser() {
  if (!globalThis.WebAssembly) throw fault("browser", "This browser has no WebAssembly");
  try {
    Function("");
  } catch {
    throw fault("start", "The page's Content-Security-Policy must allow 'unsafe-eval' scripts");
  }
}

/** Resolves to the `main` module, the shop as JSON, its pictures, and when all is stored. */
export async function startPython(release, base, onProgress) {
  checkBrowser();
  const cache = await tryStorage(() => caches.open(cacheName(base))).catch(() => {});
  const got = await download(release, base, cache, onProgress);
  const pictures = await got["pictures.json"].response().json();
  const shop = await got["shop.json"].response().text();
  // As elements, so that their data never has to cross into Python.
  for (const [key, src] of Object.entries(pictures)) {
    pictures[key] = Object.assign(new Image(), { src, alt: "", draggable: false });
  }
  const hung = fault("start", "Python did not start");
  const main = await withWatchdog(START_MS, hung, () => boot(release, base, got)).catch(
    async (error) => {
      // The one file that was not hashed today may be to blame.
      if (got[WASM].wasKept) await cache.delete(new URL(release.files[WASM].path, base));
      throw error;
    },
  );
  const stored = Promise.all(Object.values(got).map((file) => file.stored));
  return { main, shop, pictures, stored };
}
