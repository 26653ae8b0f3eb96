// Downloads the runtime and starts PyScript, once for the page.

import { download, openCache, withWatchdog } from "../release/download.js";
import { fault, pictureFiles } from "../release/files.js";
import { Pictures } from "../release/pictures.js";
import { Shop } from "../release/shop.js";
import { boot, WASM } from "./boot.js";
import { Rest } from "./rest.js";

const START_MS = 60_000;
const COUNTER = ["counter.zip", "counter.css"];

/** The oldest that pass are in docs/performance.md. Nothing newer may be used before this. */
export function checkBrowser() {
  const hasStyles =
    "adoptedStyleSheets" in document &&
    CSS.registerProperty &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, red)");
  if (!hasStyles || !window.WebAssembly?.compileStreaming) {
    throw fault("browser", "This browser is too old, or has no WebAssembly");
  }
  try {
    Function("");
  } catch {
    throw fault("start", "The page's Content-Security-Policy must allow 'unsafe-eval' scripts");
  }
}

async function startPython(release, base, cache, got, shared) {
  const breakAll = (error) => {
    for (const report of shared.onFault) report(error);
  };
  shared.rest = new Rest(release, base, cache, breakAll);
  const hung = fault("start", "Python did not start");
  return withWatchdog(START_MS, hung, () => boot(release, base, got, shared.rest)).catch(
    async (error) => {
      // The one file that was not hashed today may be to blame.
      if (got[WASM].wasKept) await cache.delete(new URL(release.files[WASM].path, base));
      throw error;
    },
  );
}

/** PyScript has the code of the shop that started it. Another release is imported beside that. */
async function importMain(shared, { sha256 }, app, startedIt) {
  const bytes = startedIt || new Uint8Array(await app.response().arrayBuffer());
  const interpreter = await shared.interpreter;
  if (!shared.mains.has(sha256)) {
    const archive = startedIt ? "app.zip" : `app-${shared.mains.size}.zip`;
    if (!startedIt) interpreter.FS.writeFile(archive, bytes);
    if (!shared.mains.size) interpreter.pyimport("sys").path.append(archive); // for a stock runtime
    shared.mains.set(sha256, interpreter.pyimport("sitecustomize").import_main(archive));
  }
  return shared.mains.get(sha256);
}

/** Its library may call for the rest of the runtime, so that comes first. */
async function addCounter({ files }, base, cache, shared) {
  const [got] = await Promise.all([download(files, COUNTER, base, cache), shared.rest.fetch()]);
  const [code, styles] = COUNTER.map((name) => got[name]);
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
  const shop = new Shop(files, base, cache);
  // With Python running and no cache to fill, as in the editor's preview, the runtime is no use.
  const isSpare = (file) => file.packed && shared.interpreter && !cache;
  const needed = Object.keys(files).filter((name) => !files[name].later && !isSpare(files[name]));
  const [got] = await Promise.all([
    download(files, needed, base, cache, onProgress),
    shop.loadOrAny(lang),
  ]);
  const startedIt = !shared.interpreter;
  shared.interpreter ??= startPython(release, base, cache, got, shared);
  const index = await got["pictures.json"].response().json();
  const photos = pictureFiles(index);
  const pictures = new Pictures(index, base, cache);
  const main = await importMain(shared, files["app.zip"], got["app.zip"], startedIt);
  const stored = Promise.all(Object.values(got).map((file) => file.stored));
  const all = [...Object.values(files), ...photos];
  const counter = () => addCounter(release, base, cache, shared);
  return { main, shop, pictures, stored, files: all, addCounter: counter };
}
