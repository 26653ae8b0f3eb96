// Downloads the runtime and starts PyScript, once for the page. It settles one way or the other.
import { boot, WASM } from "./boot.js";
import { cacheName, fault, obtain } from "./files.js";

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

async function download(files, needed, base, cache, onProgress) {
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
    const fallback =
      needed.includes(WASM) && hasIndexedDB().then((works) => works || get("indexeddb.js"));
    return Promise.all([...needed.map(get), fallback]);
  }).finally(() => abort.abort());
  return got;
}

function checkBrowser() {
  if (!globalThis.WebAssembly?.compileStreaming)
    throw fault("browser", "This browser has no WebAssembly");
  try {
    Function("");
  } catch {
    throw fault("start", "The page's Content-Security-Policy must allow 'unsafe-eval' scripts");
  }
}

async function startPython(release, base, cache, got) {
  const hung = fault("start", "Python did not start");
  return withWatchdog(START_MS, hung, () => boot(release, base, got)).catch(async (error) => {
    // The one file that was not hashed today may be to blame.
    if (got[WASM].wasKept) await cache.delete(new URL(release.files[WASM].path, base));
    throw error;
  });
}

/** PyScript has the code of the shop that started it. Another release is imported beside that. */
async function importMain(shared, { sha256 }, app, startedIt) {
  const bytes = startedIt || new Uint8Array(await app.response().arrayBuffer());
  const interpreter = await shared.interpreter;
  if (!shared.mains.has(sha256)) {
    const archive = startedIt ? "app.zip" : `app-${shared.mains.size}.zip`;
    if (!startedIt) interpreter.FS.writeFile(archive, bytes);
    shared.mains.set(sha256, interpreter.pyimport("sitecustomize").import_main(archive));
  }
  return shared.mains.get(sha256);
}

/**
 * Resolves to the `main` module, the shop as JSON, its pictures, and when all is stored.
 * `shared` holds the page's one interpreter, which another shop's loader may have started.
 */
export async function startShop(release, base, shared, lang, onProgress) {
  checkBrowser();
  const cache = await tryStorage(() => caches.open(cacheName(base))).catch(() => {});
  const { files } = release;
  const names = Object.keys(files);
  const shops = {};
  const stores = [];
  const loadShop = async (wanted) => {
    const name = names.find((name) => files[name].lang === wanted);
    if (!shops[wanted]) {
      const { [name]: file } = await download(files, [name], base, cache, () => {});
      stores.push(file.stored);
      shops[wanted] = await file.response().text();
    }
    return shops[wanted];
  };
  // Offline, a language that is stored is better than none.
  const anyShop = async (wanted) => {
    try {
      return await loadShop(wanted).then(() => wanted);
    } catch (error) {
      for (const { lang, path } of Object.values(files)) {
        if (lang && (await cache?.match(new URL(path, base))))
          return loadShop(lang).then(() => lang);
      }
      throw error;
    }
  };
  const needed = names.filter((name) => !files[name].later);
  const [got] = await Promise.all([
    download(files, needed, base, cache, onProgress),
    anyShop(lang),
  ]);
  const startedIt = !shared.interpreter;
  shared.interpreter ??= startPython(release, base, cache, got);
  const pictures = await got["pictures.json"].response().json();
  // As elements, so that their data never has to cross into Python.
  for (const [key, src] of Object.entries(pictures)) {
    pictures[key] = Object.assign(new Image(), { src, alt: "", draggable: false });
  }
  const main = await importMain(shared, release.files["app.zip"], got["app.zip"], startedIt);
  const stored = Promise.all([...stores, ...Object.values(got).map((file) => file.stored)]);
  return { main, shops, loadShop, anyShop, pictures, stored };
}
