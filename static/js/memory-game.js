// The loader, and the public `MemoryGame`. The build puts RELEASE in front of this file.
import { mayEmbed, tell } from "./events.js";
import { fault } from "./files.js";
import { isInAnotherSite } from "./frame.js";
import { chooseLanguage } from "./language.js";
import { keepOffline, lookForUpdate } from "./offline.js";
import { runPage, wordPage } from "./page.js";
import { comingShape, showPlaceholder } from "./placeholder.js";
import { checkBrowser, startShop } from "./python.js";

const base = new URL("./", import.meta.url);
// Kept on the window, so that all the loaders on a page start one interpreter between them.
const SHARED = Symbol.for("tea-memory");
window[SHARED] ??= { shops: {}, seats: {}, mains: new Map(), mounted: new WeakMap() };
const shared = window[SHARED];
// This file may be imported under two URLs.
const isFirstCopy = !shared.shops[base];
shared.shops[base] ??= { waiting: new Set() };
const ours = shared.shops[base];

function python(lang) {
  if (!ours.python) {
    lookForUpdate(base);
    ours.python = startShop(RELEASE, base, shared, lang, (share) => {
      for (const placeholder of ours.waiting) placeholder.progress(share);
    });
    shared.offline = ours.python.then(
      ({ stored }) => stored.then(() => keepOffline(RELEASE, base)),
      (error) => {
        // A download can be tried again. PyScript can be started only once for a page.
        if (error.code === "download") ours.python = undefined;
        return false;
      },
    );
  }
  return ours.python;
}

async function waitForPython(element, options, lang, isPage) {
  const shape = comingShape(options, RELEASE, isPage);
  const placeholder = showPlaceholder(element, RELEASE, shape, lang);
  ours.waiting.add(placeholder);
  try {
    ours.started = await python(lang);
    return placeholder.tapped();
  } finally {
    ours.waiting.delete(placeholder);
    // After a fault, the game's own page keeps its placeholder behind the message.
    if (ours.started || !isPage) placeholder.remove();
  }
}

function checkRequest(options, isPage) {
  if (typeof options !== "object" || Array.isArray(options)) {
    throw new TypeError("The options must be an object, such as {cards: ['Assam', 'Sencha']}");
  }
  if (typeof (options.lang ?? "") !== "string") {
    throw new TypeError("lang must be a language code, such as 'fr'");
  }
  if (!isPage && !mayEmbed(origin, RELEASE.embedOrigins, base.origin)) {
    throw fault("embed", `${origin} is not among the embed_origins in this game's shop.toml`);
  }
}

function addStyles(element) {
  if (!ours.styles) {
    ours.styles = new CSSStyleSheet();
    ours.styles.replaceSync(RELEASE.styles);
  }
  // The document needs them even for a game in a shadow root, where @property is ignored.
  for (const scope of [document, element.getRootNode()]) {
    if (scope.adoptedStyleSheets?.includes(ours.styles) === false) {
      scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, ours.styles];
    }
  }
}

/** All that Python needs of the loader. */
function hostFor(element, lang, isPage) {
  const { shop, pictures } = ours.started;
  let latest;
  const word = () => isPage && wordPage(RELEASE, lang);
  word();
  shared.seats[RELEASE.prefix] ??= { taken: false };
  return {
    isPage,
    pictures,
    isInAnotherSite,
    base: base.href,
    folder: base.pathname,
    theme: RELEASE.theme,
    seat: shared.seats[RELEASE.prefix],
    linkedMode: isPage ? new URLSearchParams(location.search).get("mode") : null,
    unmountPrevious: () => shared.mounted.get(element)?.(),
    shop: () => shop.json[lang],
    async loadLanguage(wanted) {
      latest = wanted;
      await shop.load(wanted);
      if (latest === wanted) lang = wanted;
      word();
    },
  };
}

async function mount(element, options, isPage) {
  checkBrowser();
  checkRequest(options, isPage);
  addStyles(element);
  const lang = chooseLanguage(RELEASE, options.lang, element.closest("[lang]")?.lang);
  const tapped = ours.started ? undefined : await waitForPython(element, options, lang, isPage);
  const { main, shop } = ours.started;
  const host = hostFor(element, shop.json[lang] ? lang : await shop.loadOrAny(lang), isPage);
  const shell = main.mount(element, options, host);
  if (shell instanceof Error) throw shell;
  host.unmountPrevious();
  const watcher = () => shell.take_new_offers();
  const unmount = () => {
    if (!shop.watchers.delete(watcher)) return;
    shell.unmount();
    shell.destroy();
  };
  shop.watchers.add(watcher);
  shared.mounted.set(element, unmount);
  shell.attach();
  tell(element, "ready", {});
  if (shop.watchers.has(watcher)) shell.begin(tapped);
  return { unmount };
}

const mountOrReport = (element, options, isPage) =>
  mount(element, options, isPage).catch((error) => {
    tell(element, "error", { message: error.message });
    throw error;
  });

export default async function MemoryGame(element, options) {
  if (element?.nodeType !== Node.ELEMENT_NODE) {
    throw new TypeError(`MemoryGame needs an element to draw into, not ${element}`);
  }
  return mountOrReport(element, options ?? {}, false);
}

const page = document.getElementById("tea-memory-page");
if (page && isFirstCopy) {
  runPage(RELEASE, (lang) => mountOrReport(page, { lang }, true).then(() => shared.offline));
}
