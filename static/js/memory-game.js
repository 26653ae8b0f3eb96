// The loader, and the public `MemoryGame`. The build puts RELEASE in front of this file.
import { tell } from "./events.js";
import { isInAnotherSite } from "./frame.js";
import { chooseLanguage } from "./language.js";
import { keepOffline, lookForUpdate } from "./offline.js";
import { runPage, wordPage } from "./page.js";
import { comingShape, showPlaceholder } from "./placeholder.js";
import { startShop } from "./python.js";

const base = new URL("./", import.meta.url);
// Kept on the window, so that all the loaders on a page start one interpreter between them.
const SHARED = Symbol.for("tea-memory");
globalThis[SHARED] ??= { shops: {}, seats: {}, mains: new Map(), mounted: new WeakMap() };
const shared = globalThis[SHARED];
// This file may be imported under two URLs.
const isFirstCopy = !shared.shops[base];
shared.shops[base] ??= { waiting: new Set(), styles: new CSSStyleSheet() };
const ours = shared.shops[base];
if (isFirstCopy) ours.styles.replaceSync(RELEASE.styles);

function python(lang) {
  if (!ours.python) {
    lookForUpdate(base);
    ours.python = startShop(RELEASE, base, shared, lang, (share) => {
      for (const placeholder of ours.waiting) placeholder.progress(share);
    });
    shared.offline = ours.python.then(
      ({ stored }) => stored.then(() => keepOffline(base)),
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
  const placeholder = showPlaceholder(
    element,
    RELEASE.placeholder,
    shape,
    lang,
    RELEASE.languages[lang],
  );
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

async function mount(element, options, isPage) {
  if (typeof options !== "object" || Array.isArray(options)) {
    throw new TypeError("The options must be an object, such as {cards: ['Assam', 'Sencha']}");
  }
  if (!["string", "undefined"].includes(typeof (options.lang ?? undefined))) {
    throw new TypeError("lang must be a language code, such as 'fr'");
  }
  const lang = chooseLanguage(RELEASE, options.lang, element.closest("[lang]")?.lang);
  const scope = element.getRootNode().adoptedStyleSheets ? element.getRootNode() : document;
  if (!scope.adoptedStyleSheets.includes(ours.styles)) {
    scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, ours.styles];
  }
  const tapped = ours.started ? undefined : await waitForPython(element, options, lang, isPage);
  const { main, shops, loadShop, anyShop, pictures } = ours.started;
  let chosen = shops[lang] ? lang : await anyShop(lang);
  const shop = shops[chosen];
  if (isPage) wordPage(RELEASE, chosen);
  const loadLanguage = async (wanted) => {
    chosen = wanted;
    const loaded = await loadShop(wanted);
    if (chosen !== wanted) return;
    host.shop = loaded;
    if (isPage) wordPage(RELEASE, wanted);
  };
  const unmountPrevious = () => shared.mounted.get(element)?.();
  shared.seats[RELEASE.prefix] ??= { taken: false };
  const place = { base: base.href, folder: base.pathname, seat: shared.seats[RELEASE.prefix] };
  const linkedMode = isPage ? new URLSearchParams(location.search).get("mode") : null;
  const host = {
    ...place,
    loadLanguage,
    linkedMode,
    isInAnotherSite,
    shop,
    pictures,
    theme: RELEASE.theme,
    isPage,
    unmountPrevious,
  };
  const shell = main.mount(element, options, host);
  if (shell instanceof Error) throw shell;
  unmountPrevious();
  let mounted = true;
  const unmount = () => {
    if (!mounted) return;
    mounted = false;
    shell.unmount();
    shell.destroy();
  };
  shared.mounted.set(element, unmount);
  shell.attach();
  tell(element, "ready", {});
  if (mounted) shell.begin(tapped);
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
