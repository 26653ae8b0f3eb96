// The loader, and the public `MemoryGame`. The build puts RELEASE in front of this file.
// @ts-check
import { answerEditor, isRevisit, modeInAddress, scrollToLinkedGame } from "./host/address.js";
import { emit, mayEmbed } from "./host/events.js";
import { hostPage, isInAnotherOrigin } from "./host/frame.js";
import { whenNearTheScreen } from "./host/lazy.js";
import { followPage } from "./host/module.js";
import { isCounter, runPage, SCHEMES, translatePage } from "./page/page.js";
import { errorScreen, expectedShape, showPlaceholder } from "./page/placeholder.js";
import { prefixAt, records } from "./records/current.js";
import { codedError } from "./release/files.js";
import { chooseLanguage, languageAround } from "./release/language.js";
import { hasNewRelease, isControlled, lookForUpdate, storeForOffline } from "./release/offline.js";
import { keepCompiledWasm } from "./runtime/boot.js";
import { APP, checkBrowser, startShop } from "./runtime/python.js";

const FIRST_FLIP_MS = 1000;
const WARM_UP_PAUSE_MS = 250;
const PICTURES_MS = 4000;
// The editor's preview runs this file from memory, and says where the site is.
const base = new URL("./", RELEASE.base ?? import.meta.url);
RELEASE.prefix = prefixAt(RELEASE.prefix, base.href);
const wasControlled = isControlled(base);

// This object is on the window, so that all the loaders on a page start one interpreter.
const SHARED = Symbol.for("tea-memory");
window[SHARED] ??= {
  version: RELEASE.files[APP].sha256,
  shops: {},
  saveOwners: {},
  mounted: new WeakMap(),
  onFault: new Set(),
  callAsync,
};
const shared = window[SHARED];
// This file may be imported under two URLs.
const isFirstCopy = !shared.shops[base];
shared.shops[base] ??= { waiting: new Set() };
const shopState = shared.shops[base];

// The editor's preview asks for the counter through RELEASE.
const showsCounter = (isPage) => RELEASE.counter ?? (isPage && isCounter());

/** Python calls this, since a promise that reached it would bring in all of asyncio. */
function callAsync(then, target, method, ...args) {
  (async () => target[method](...args))().then(
    () => then?.(undefined), // which Python gets as None
    (error) => then?.(error?.name ?? "Error"),
  );
}

const sleep = (ms) =>
  new Promise((resolve) => AbortSignal.timeout(ms).addEventListener("abort", resolve));

/**
 * See ui/warm_up.py. Chromium recompiles the interpreter whenever it takes a new path. Without the
 * pause, that work would be left for the player's first tap. Safari has no idle callback.
 */
async function warmUp(shell, unmounted) {
  await shared.offline; // Chromium keeps compiled code only if more is compiled after this.
  do {
    await sleep(WARM_UP_PAUSE_MS);
    if (window.requestIdleCallback) await new Promise((wake) => requestIdleCallback(wake));
  } while (!unmounted.aborted && shell.warm_up());
}

/** Resolves to whether the game can now be played offline. A failed download is tried again. */
async function finishDownloads({ stored, files }) {
  await Promise.all([stored, sleep(FIRST_FLIP_MS)]);
  for (let wait = FIRST_FLIP_MS; ; wait *= 2) {
    try {
      await shared.deferredRuntime.fetch();
      const isStored = await storeForOffline(files, base);
      if (isStored && !wasControlled) await keepCompiledWasm(RELEASE, base);
      return isStored;
    } catch {
      const online = new Promise((resolve) => addEventListener("online", resolve, { once: true }));
      await Promise.race([online, sleep(wait)]);
    }
  }
}

function startOnce(lang) {
  if (!shopState.python) {
    lookForUpdate(base);
    shopState.python = startShop(RELEASE, base, shared, lang, (fraction) => {
      for (const placeholder of shopState.waiting) placeholder.progress(fraction);
    });
    shared.offline = shopState.python.then(finishDownloads, (error) => {
      // A download can be tried again. PyScript can be started only once for a page.
      if (["download", "file"].includes(error.code)) shopState.python = undefined;
      return false;
    });
  }
  return shopState.python;
}

/** @param {import("../memory-game").Options} options */
function checkRequest(options, isPage) {
  if (typeof options !== "object" || Array.isArray(options)) {
    throw new TypeError("The options must be an object, such as {cards: ['Assam', 'Sencha']}");
  }
  if (typeof (options.lang ?? "") !== "string") {
    throw new TypeError("lang must be a language code, such as 'fr'");
  }
  if (typeof (options.lazy ?? false) !== "boolean") {
    throw new TypeError("lazy must be true or false");
  }
  if (!SCHEMES.includes(options.theme ?? "auto")) {
    throw new TypeError("theme must be 'light', 'dark' or 'auto'");
  }
  if (shared.version !== RELEASE.files[APP].sha256) {
    throw codedError("start", "A game of another version is on this page. Use the tag for one.");
  }
  if (!isPage && !mayEmbed(origin, RELEASE.embedOrigins, base.origin)) {
    throw codedError("embed", `${origin} is not among the embed_origins in this game's shop.toml`);
  }
}

/** Returns the scheme that the host or the shop has set, if either has. */
const chosenScheme = (options) =>
  options.theme ?? (RELEASE.scheme === "auto" ? null : RELEASE.scheme);

function addStyles(element, isPage) {
  if (!shopState.styles) {
    shopState.styles = new CSSStyleSheet();
    // No theme changes the root's font size on the game's own page, and var() is slow to style.
    const { styles } = RELEASE;
    shopState.styles.replaceSync(isPage ? styles.replaceAll("var(--rem)", "1rem") : styles);
  }
  // The document needs them even for a game in a shadow root, where @property is ignored.
  for (const scope of [document, element.getRootNode()]) {
    if (scope.adoptedStyleSheets?.includes(shopState.styles) === false) {
      scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, shopState.styles];
    }
  }
}

/** Returns all that Python needs of the loader. `Host` in ui/browser/host.py describes it. */
function hostFor(element, lang, isPage) {
  const { shop, pictures } = shopState.started;
  let latest;
  const translate = () => isPage && translatePage(RELEASE, lang);
  translate();
  shared.saveOwners[RELEASE.prefix] ??= { taken: false };
  return {
    isPage,
    isCounter: showsCounter(isPage),
    pictures,
    records,
    doRecordsLast: hostPage.keepsRecords || !isInAnotherOrigin(),
    hostAddress: () => (isPage ? hostPage.address : location.href),
    isRevisit: () => (isPage ? hostPage.isRevisit : isRevisit()),
    base: base.href,
    theme: RELEASE.theme,
    saveOwner: shared.saveOwners[RELEASE.prefix],
    linkedMode: modeInAddress(RELEASE.modes),
    unmountPrevious: () => shared.mounted.get(element)?.(),
    shop: () => shop.json[lang],
    prizes: () => JSON.stringify(shop.prizes.files),
    loadPrizes: (names) => shop.prizes.load(names.split(" ")),
    refreshOffers: () => shop.refreshOffers(lang),
    hasNewRelease: false,
    async lookForRelease() {
      this.hasNewRelease = await hasNewRelease(base);
    },
    async loadLanguage(wanted) {
      latest = wanted;
      await shop.load(wanted);
      if (latest === wanted) lang = wanted;
      translate();
    },
  };
}

/** @type {(element: Element, options: import("../memory-game").Options, isPage: boolean) => Promise<import("../memory-game").Game>} */
async function mount(element, options, isPage) {
  checkBrowser();
  checkRequest(options, isPage);
  addStyles(element, isPage);
  const lang = chooseLanguage(RELEASE, options.lang, languageAround(element));
  const placeholder =
    !shopState.started &&
    showPlaceholder(element, RELEASE, expectedShape(options, RELEASE, isPage), lang);
  if (placeholder) shopState.waiting.add(placeholder);
  const started = new AbortController();
  if (placeholder && !isPage) followPage(placeholder.root, chosenScheme(options), started.signal);
  if (!isPage && !options.cards && !options.shuffle) {
    answerEditor(base.href, true);
    scrollToLinkedGame(element, RELEASE.modes, started.signal);
  }
  try {
    if (options.lazy && !shopState.python) await whenNearTheScreen(element);
    const running = await startOnce(lang);
    if (showsCounter(isPage)) {
      const key = RELEASE.counterKey ?? new URLSearchParams(location.search).get("key");
      await Promise.all([running.addCounter(), running.shop.prizes.useCounterKey(key)]);
    }
    shopState.started = running;
    // Games mount one at a time, so that each sees who saves and what its element holds.
    const previousMount = shared.lastMount?.catch(() => {}) ?? Promise.resolve();
    shared.lastMount = previousMount.then(() =>
      attach(element, options, lang, isPage, placeholder),
    );
    return await shared.lastMount;
  } finally {
    started.abort();
    shopState.waiting.delete(placeholder);
    // After a fault, the game's own page keeps its placeholder behind the message.
    if (placeholder && (shopState.started || !isPage)) placeholder.remove();
  }
}

/** @returns {Promise<import("../memory-game").Game>} */
async function attach(element, options, lang, isPage, placeholder) {
  const { main, shop, pictures } = shopState.started;
  const host = hostFor(element, await shop.loadOrAny(lang), isPage);
  pictures.wanted = undefined;
  const shell = main.mount(element, options, host);
  if (shell instanceof Error) throw shell;
  if (pictures.wanted) await Promise.race([pictures.wanted, sleep(PICTURES_MS)]);
  host.unmountPrevious();
  const watcher = () => shell.take_new_offers();
  const showError = (error) => {
    const stopped = errorScreen(element, RELEASE.languages[JSON.parse(host.shop()).lang], error);
    try {
      unmount(); // This saves the game, and stops its clock.
    } finally {
      element.replaceChildren(stopped);
    }
    emit(element, "error", { message: error.message });
  };
  const removal = new AbortController();
  const unmount = () => {
    removal.abort();
    shared.onFault.delete(showError);
    if (!shop.watchers.delete(watcher)) return;
    shell.unmount();
    shell.destroy();
  };
  shop.watchers.add(watcher);
  shared.onFault.add(showError);
  shared.mounted.set(element, unmount);
  shell.attach();
  const root = element.firstElementChild;
  if (isPage) root.setAttribute("data-scheme", document.documentElement.dataset.scheme);
  else followPage(root, chosenScheme(options), removal.signal);
  emit(element, "ready", {});
  if (shop.watchers.has(watcher)) shell.begin(placeholder ? placeholder.tapped() : undefined);
  if (!host.isCounter) shared.warmUp ??= warmUp(shell, removal.signal);
  return { unmount };
}

const mountOrReport = (element, options, isPage) =>
  mount(element, options, isPage).catch((error) => {
    emit(element, "error", { message: error.message });
    throw error;
  });

/** @type {typeof import("../memory-game").default} */
export default async function MemoryGame(element, options) {
  if (element?.nodeType !== Node.ELEMENT_NODE) {
    throw new TypeError(`MemoryGame needs an element to draw into, not ${element}`);
  }
  return mountOrReport(element, options ?? {}, false);
}

const page = document.getElementById("tea-memory-page");
if (page && isFirstCopy) {
  const play = (options) => mountOrReport(page, options, true).then(() => shared.offline);
  runPage(RELEASE, wasControlled, play);
}
