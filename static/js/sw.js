// Keeps one whole release for offline play. The build puts RELEASE in front of this file.
//
// Installing puts a release in the one cache, and any worker serves whatever is there. So an
// update does not wait for this worker to take over, which Chromium can put off for minutes.
import { cacheName, isGone, obtain, pictureFiles, UNPACK } from "./release/files.js";

const LONGEST_START_MS = 20_000;
const base = new URL("./", location.href);
const urlOf = (file) => new URL(file.path, base).href;
const assets = Object.values(RELEASE.files);
const entryURLs = RELEASE.entries.map(urlOf);
const isAsset = (url) =>
  url.startsWith(base.href) && /^assets\/[0-9a-f]{12}\//.test(url.slice(base.href.length));

// Some hosts have no default page for a folder, and others redirect index.html.
const obtainEntry = (file) =>
  obtain(file, base).catch((error) => {
    if (file.path !== "./") throw error;
    return obtain({ ...file, path: "index.html" }, base);
  });

async function pictures(cache) {
  const index = await obtain(RELEASE.files["pictures.json"], base, cache);
  return pictureFiles(await index.response().json());
}

async function install() {
  const cache = await caches.open(cacheName(base));
  const store = async (file) => {
    if (await cache.match(urlOf(file))) return; // The page checks a file whenever it uses it.
    await (await obtain(file, base, cache)).stored;
    if (!(await cache.match(urlOf(file)))) throw new Error(`No room for ${file.path}`);
  };
  await store(RELEASE.files[UNPACK]); // This replaces a damaged copy in the HTTP cache.
  importScripts(urlOf(RELEASE.files[UNPACK]));
  // Of the optional files, such as languages, this player needs those that they had before.
  const nameOf = (url) => url.slice(url.lastIndexOf("/"));
  const storedNames = (await cache.keys()).map((request) => nameOf(request.url));
  const needed = assets.filter((file) => !file.optional || storedNames.includes(nameOf(file.path)));
  if (!needed.some((file) => file.lang)) needed.push(assets.find((file) => file.lang));
  const isIcon = (file) => !file.sha256;
  await Promise.all(
    needed.map((file) => (isIcon(file) ? store(file).catch(() => {}) : store(file))),
  );
  // Pictures are fetched a few at a time, so that those of the current deal do not wait.
  const queue = (await pictures(cache)).values();
  await Promise.all(
    [1, 2, 3].map(async () => {
      for (const picture of queue) await store(picture);
    }),
  );
  const entries = await Promise.all(RELEASE.entries.map(obtainEntry));
  // Up to here, a failure leaves the release before as it was. memory-game.js names every other
  // file of its release, so storing it is the switch.
  await Promise.all(entries.map((entry, index) => cache.put(entryURLs[index], entry.response())));
}

/** This waits for activation, since a page that runs the previous release may need its files. */
async function dropOtherReleases() {
  const cache = await caches.open(cacheName(base));
  const current = new Set([...entryURLs, ...[...assets, ...(await pictures(cache))].map(urlOf)]);
  for (const request of await cache.keys()) {
    if (registration.installing || registration.waiting) return; // A newer release may own them.
    if (!current.has(request.url)) await cache.delete(request);
  }
}

/** Whether the host says that the game's files are gone, or has another page in its place. */
async function isTakenDown() {
  const fetchFresh = (name) => fetch(new URL(name, base), { cache: "no-cache" });
  const worker = await fetchFresh("sw.js");
  if (isGone(worker)) return isGone(await fetchFresh("memory-game.js"));
  // Only the shop's own host has our worker, so what follows is no sign-in page.
  if (!(await worker.text()).includes("tea-memory:")) return false;
  const page = await fetchFresh("index.html");
  if (!page.ok) return false;
  // A page that is empty or cut short is an upload that went wrong.
  const html = (await page.text()).trim();
  const ours = await (await caches.match(base, { cacheName: cacheName(base) })).text();
  return !html.includes("tea-memory-release") && !ours.startsWith(html);
}

let pageHasLoaded;
async function unregisterIfTakenDown() {
  const loaded = new Promise((resolve) => {
    pageHasLoaded = resolve;
    setTimeout(resolve, LONGEST_START_MS);
  });
  if (!(await isTakenDown().catch(() => false))) return;
  await registration.unregister();
  await loaded; // The visit that found out still has its files.
  await caches.delete(cacheName(base));
}

async function respond(event, url) {
  const { request } = event;
  const cached = await caches.match(url, { cacheName: cacheName(base) }).catch(() => {});
  // The shop's own code may have emptied the origin's caches since this worker was installed.
  if (!cached && url === base.href) event.waitUntil(install().catch(() => {}));
  if (cached && url === base.href) event.waitUntil(unregisterIfTakenDown());
  // The shopkeeper's preview must show an edit on the very next reload.
  if (RELEASE.preview && cached && !isAsset(url)) return fetch(request).catch(() => cached);
  return cached ?? fetch(request);
}

/** The counter's page differs only in its manifest, so customers need not store a second page. */
async function respondWithCounter(event) {
  const page = await caches.match(base, { cacheName: cacheName(base) }).catch(() => {});
  if (!page || RELEASE.preview) return fetch(event.request);
  const html = (await page.text()).replace('href="manifest.', 'href="counter.');
  return new Response(html, { headers: page.headers });
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("message", () => pageHasLoaded?.());
addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([clients.claim(), dropOtherReleases()])),
);
addEventListener("fetch", (event) => {
  const { origin, pathname, searchParams } = new URL(event.request.url);
  if (searchParams.has("tea-check")) return; // The editor is asking what the server has.
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && (isAsset(url) || entryURLs.includes(url))) {
    event.respondWith(respond(event, url));
  } else if (url.replace(/\.html$/, "") === `${base}counter`) {
    event.respondWith(respondWithCounter(event)); // Some hosts redirect to the name alone.
  }
});
