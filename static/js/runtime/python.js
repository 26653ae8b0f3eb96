// Downloads the runtime and starts PyScript, once for the page.

import { download, openCache, withWatchdog } from "../release/download.js";
import { codedError, pictureFiles } from "../release/files.js";
import { Pictures } from "../release/pictures.js";
import { Shop } from "../release/shop.js";
import { boot, WASM } from "./boot.js";
import { DeferredRuntime } from "./deferred.js";

const START_MS = 60_000;
export const APP = "app.zip";
const COUNTER = ["counter.zip", "counter.css"];

/**
 * Throws in a browser that is too old; docs/performance.md lists the oldest that pass.
 * No newer feature may be used before this check.
 */
export function checkBrowser() {
  const hasStyles =
    "adoptedStyleSheets" in document &&
    CSS.registerProperty &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, red)");
  if (hasStyles && !window.WebAssembly) throw codedError("wasm", "WebAssembly is switched off");
  if (!hasStyles || !WebAssembly.compileStreaming) {
    throw codedError("browser", "This browser is too old");
  }
  try {
    Function("");
  } catch {
    throw codedError(
      "start",
      "The page's Content-Security-Policy must allow 'unsafe-eval' scripts",
    );
  }
}

async function startPython(release, base, cache, downloads, shared) {
  const reportToAllGames = (error) => {
    for (const report of shared.onFault) report(error);
  };
  shared.deferredRuntime = new DeferredRuntime(release, base, cache, reportToAllGames);
  const timeout = codedError("start", "Python did not start");
  return withWatchdog(START_MS, timeout, () =>
    boot(release, base, downloads, shared.deferredRuntime),
  ).catch(async (error) => {
    // The one file that was not hashed today may be to blame.
    if (downloads[WASM].wasKept) await cache.delete(new URL(release.files[WASM].path, base));
    throw error;
  });
}

async function importMain(shared) {
  const interpreter = await shared.interpreter;
  interpreter.pyimport("sys").path.append(APP); // for a stock runtime
  return interpreter.pyimport("sitecustomize").import_main(APP);
}

/** Loads the counter's code and styles, after the deferred runtime, which segno may need. */
async function addCounter({ files }, base, cache, shared) {
  const [downloads] = await Promise.all([
    download(files, COUNTER, base, cache),
    shared.deferredRuntime.fetch(),
  ]);
  const [code, styles] = COUNTER.map((name) => downloads[name]);
  const python = await shared.interpreter;
  python.FS.writeFile(COUNTER[0], new Uint8Array(await code.response().arrayBuffer()));
  python.pyimport("sys").path.append(COUNTER[0]); // for a stock runtime, which has no importer
  python.pyimport("sitecustomize").importer?.add(COUNTER[0]);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(await styles.response().text());
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  await Promise.all([code.stored, styles.stored]);
}

/**
 * Resolves to the `main` module, the shop, its pictures, all its files, and when
 * those downloaded so far are stored.
 * `shared` holds the page's one interpreter, which another shop's loader may have started.
 */
export async function startShop(release, base, shared, lang, onProgress) {
  const cache = await openCache(base);
  const { files } = release;
  const shop = new Shop(release, base, cache);
  // With Python running and no cache to fill, as in the editor's preview, the runtime is no use.
  const isSpare = (file) => file.packed && shared.interpreter && !cache;
  const needed = Object.keys(files).filter((name) => !files[name].later && !isSpare(files[name]));
  const [downloads] = await Promise.all([
    download(files, needed, base, cache, onProgress),
    shop.loadOrAny(lang),
  ]);
  shared.interpreter ??= startPython(release, base, cache, downloads, shared);
  const index = await downloads["pictures.json"].response().json();
  const photos = pictureFiles(index);
  const pictures = new Pictures(index, base, cache);
  shared.main ??= importMain(shared);
  const main = await shared.main;
  const stored = Promise.all(Object.values(downloads).map((file) => file.stored));
  const all = [...Object.values(files), ...photos];
  const counter = () => addCounter(release, base, cache, shared);
  return { main, shop, pictures, stored, files: all, addCounter: counter };
}
