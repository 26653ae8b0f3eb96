// Downloads several files at once. A stalled download fails, and never hangs.
import { WASM } from "../runtime/boot.js";
import { asSent, cacheName, codedError, obtain, UNPACK } from "./files.js";

const STALL_MS = 15_000;
const STORAGE_MS = 2_000;

/** Races `work` against a timer, which `work` can reset by calling its argument. */
export async function withWatchdog(ms, error, work) {
  let timer;
  let timeOut;
  let isFinished = false;
  const timedOut = new Promise((_, reject) => {
    timeOut = () => reject(error);
  });
  const reset = () => {
    clearTimeout(timer);
    if (!isFinished) timer = setTimeout(timeOut, ms);
  };
  reset();
  try {
    return await Promise.race([work(reset), timedOut]);
  } finally {
    isFinished = true;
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
  const results = {};
  const importScript = (name) => import(new URL(files[name].path, base));
  const abort = new AbortController();
  const stalled = codedError("download", "The download has stalled");
  // All the files share one watchdog, since a request may be queued behind others that are moving.
  await withWatchdog(STALL_MS, stalled, (reset) => {
    const get = async (name, unpackerReady) => {
      const onBytes = (size) => {
        reset();
        received[name] = size;
        onProgress(Math.min(1, Object.values(received).reduce((a, b) => a + b) / total));
      };
      const options = { signal: abort.signal, onBytes, unpackerReady };
      results[name] = await obtain(files[name], base, cache, options);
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
  return results;
}
