// Sets up the service worker, where the browser and the shop's own worker leave room for it.
import { cacheName } from "./files.js";

const isOurs = (worker, base) => worker?.scriptURL === new URL("sw.js", base).href;
const urlOf = ({ path }, base) => new URL(path, base).href;

export function isControlled(base) {
  try {
    return isOurs(navigator.serviceWorker.controller, base);
  } catch {
    return false;
  }
}

async function ourRegistration(base) {
  const registration = await navigator.serviceWorker.getRegistration(base);
  if (registration?.scope !== base.href) return undefined;
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (worker && !isOurs(worker, base)) {
    throw new Error("Registering would replace the shop's own service worker");
  }
  return registration;
}

/** Asks for a new release at once, so that even a short visit leaves it ready for the next. */
export async function lookForUpdate(base) {
  const registration = await ourRegistration(base).catch(() => {});
  if (registration) return registration.update().catch(() => {});
  // With no worker and no Cache-Control, a browser keeps the loader for as long as it likes.
  for (const { name, transferSize } of performance.getEntries()) {
    const isEntry = /^(index\.html|memory-game\.js)?($|[?#])/.test(name.replace(base.href, ""));
    if (isEntry && transferSize === 0) fetch(name, { cache: "no-cache" }).catch(() => {});
  }
}

/** Whether a reload would bring another release. With a worker, that is once it is all stored. */
export async function hasNewRelease(base) {
  const fetchFresh = (url) => fetch(url, { cache: "no-cache" });
  await (await ourRegistration(base).catch(() => {}))?.update();
  const { name, content } = document.querySelector("meta[name=tea-memory-release]");
  const page = await (await fetchFresh(location.href)).text();
  if (!page.includes(name) || page.includes(content)) return false;
  // A reload asks afresh only for the page, and may take the loader from the HTTP cache.
  return (await fetchFresh(new URL("memory-game.js", base))).ok;
}

/** Removes other releases from the cache where no worker does so, as on another origin. */
async function dropOtherReleases(files, base) {
  const urls = files.map((file) => urlOf(file, base));
  const cache = await caches.open(cacheName(base));
  for (const { url } of await cache.keys()) if (!urls.includes(url)) await cache.delete(url);
}

async function register(base) {
  await ourRegistration(base);
  const registration = await navigator.serviceWorker.register(new URL("sw.js", base));
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return Boolean(registration.active);
}

/** Whether the cache has all of this release, or another that a worker has since installed. */
async function isAllStored(files, base) {
  const cache = await caches.open(cacheName(base));
  const loader = await (await cache.match(new URL("memory-game.js", base)))?.text();
  if (!loader || !(await cache.match(base))) return false;
  if (!files.every((file) => file.path.endsWith(".bin") || loader.includes(file.path))) return true;
  const stored = new Set((await cache.keys()).map((request) => request.url));
  const isNeeded = (file) => file.sha256 && !file.optional;
  return files.filter(isNeeded).every((file) => stored.has(urlOf(file, base)));
}

/** Resolves to whether the game can now be played offline. */
export async function storeForOffline(files, base) {
  try {
    if (base.origin !== origin) return await dropOtherReleases(files, base).then(() => false);
    if (isControlled(base)) {
      // Registering again would revive a worker that has found the game taken down.
      navigator.serviceWorker.controller.postMessage("tea-memory:loaded");
    } else if (!(await register(base))) return false;
    return await isAllStored(files, base);
  } catch {
    return false;
  }
}
