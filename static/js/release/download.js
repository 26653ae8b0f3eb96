// Downloads several files at once. It settles one way or the other.
import { WASM } from "../runtime/boot.js";
import { asSent, cacheName, fault, obtain, UNPACK } from "./files.js";

const STALL_MS = 15_000;
const STORAGE_MS = 2_000;

/** Races `work` against a timer, which `work` can wind back by calling its argument. */
export async function withWatchdog(ms, error, work) {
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

export const openCache = (base) => tryStorage(() => caches.open(cacheName(base))).catch(() => {});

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

/** Resolves to what `obtain` gives for each of the `needed` files, by name. */
export async function download(files, needed, base, cache, onProgress = () => {}) {
  const total = needed.reduce((sum, name) => sum + asSent(files[name]).size, 0);
  const received = {};
  const got = {};
  const importScript = (name) => import(new URL(files[name].path, base));
  const abort = new AbortController();
  const stalled = fault("download", "The download has stalled");
  // One watchdog for all the files: a request queued behind others that are moving is no fault.
  await withWatchdog(STALL_MS, stalled, (feed) => {
    const get = async (name, unpackerReady) => {
      const onBytes = (size) => {
        feed();
        received[name] = size;
        onProgress(Math.min(1, Object.values(received).reduce((a, b) => a + b) / total));
      };
      const options = { signal: abort.signal, onBytes, unpackerReady };
      got[name] = await obtain(files[name], base, cache, options);
      // Parse Pyodide's large script while the wasm is still on its way.
      if (name === "pyodide.asm.js") importScript(name).catch(() => {});
    };
    const fallback =
      needed.includes(WASM) && hasIndexedDB().then((works) => works || get("indexeddb.js"));
    const unpackerReady = needed.includes(UNPACK) && get(UNPACK).then(() => importScript(UNPACK));
    const others = needed.filter((name) => name !== UNPACK);
    return Promise.all([
      ...others.map((name) => get(name, unpackerReady)),
      unpackerReady,
      fallback,
    ]);
  }).finally(() => abort.abort());
  return got;
}
