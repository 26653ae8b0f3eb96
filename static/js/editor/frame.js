// The editor's preview: the real loader and game, on files from memory. One interpreter serves
// every edit. Nothing here can reach what this browser has stored as a player.
import { fakeDay, fakeStorage, overrideProperty } from "../page/fakes.js";

const base = new URL("../", import.meta.url);
const realFetch = fetch;
let fileAt = () => undefined;
let game;

overrideProperty(globalThis, "caches", undefined);
overrideProperty(navigator, "serviceWorker", undefined);
overrideProperty(globalThis, "localStorage", fakeStorage({}));
globalThis.fetch = async (url, ...more) => {
  const bytes = fileAt(String(url).replace(base.href, ""));
  return bytes ? new Response(bytes) : realFetch(url, ...more);
};

async function load(loader, counter, counterKey) {
  // With an entry of its own, the loader starts afresh, and leaves the page to us.
  const shared = window[Symbol.for("tea-memory")];
  if (shared) shared.shops[base] = { waiting: new Set() };
  const settings = JSON.stringify({ base, counter, counterKey });
  const code = loader.replace("\n", () => `Object.assign(RELEASE, ${settings});\n`);
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  return (await import(url).finally(() => URL.revokeObjectURL(url))).default;
}

/** `last` is the card that finishes a staged game. */
window.show = async (scene) => {
  const { html, loader, file, title, lang, dir, theme, day, stored, last, counter } = scene;
  const page = new DOMParser().parseFromString(html, "text/html");
  const [header, main] = page.querySelectorAll("header, main");
  header.querySelector("h1").textContent = title;
  const showNewPage = () => {
    document.querySelector("style").textContent = page.querySelector("style").textContent;
    Object.assign(document.documentElement, { lang, dir }).dataset.scheme = theme;
    document.body.replaceChildren(header, main);
  };
  const MemoryGame = await load(loader, counter, scene.counterKey);
  // A snapshot of the last game stays in view until the next is ready.
  const snapshot = document.body.cloneNode(true);
  game?.unmount();
  document.body.replaceChildren(...snapshot.children);
  document.adoptNode(main);
  if (!game) showNewPage();
  fileAt = file;
  fakeDay(day);
  overrideProperty(globalThis, "localStorage", fakeStorage(stored, base.href));
  document.adoptedStyleSheets = [];
  game = await MemoryGame(main, { lang, theme });
  showNewPage();
  main.querySelectorAll(".tm-card")[last]?.click();
  scrollTo(0, 0);
};
