// The loader, and the public `MemoryGame`. The build puts RELEASE in front of this file.
import { tell } from "./events.js";
import { keepOffline, lookForUpdate } from "./offline.js";
import { runPage } from "./page.js";
import { comingShape, showPlaceholder } from "./placeholder.js";
import { startPython } from "./python.js";

const base = new URL("./", import.meta.url);
// Kept on the window, so that this file imported under two URLs still starts one interpreter.
const SHARED = Symbol.for("tea-memory");
const isFirstCopy = !globalThis[SHARED];
globalThis[SHARED] ??= { waiting: new Set(), mounted: new WeakMap(), styles: new CSSStyleSheet() };
const shared = globalThis[SHARED];
if (isFirstCopy) shared.styles.replaceSync(RELEASE.styles);

function python() {
  if (!shared.python) {
    lookForUpdate(base);
    shared.python = startPython(RELEASE, base, (share) => {
      for (const placeholder of shared.waiting) placeholder.progress(share);
    });
    shared.offline = shared.python.then(
      ({ stored }) => stored.then(() => keepOffline(base)),
      (error) => {
        // A download can be tried again. PyScript can be started only once for a page.
        if (error.code === "download") shared.python = undefined;
        return false;
      },
    );
  }
  return shared.python;
}

async function waitForPython(element, options, isPage) {
  const shape = comingShape(options, RELEASE.games, isPage);
  const placeholder = showPlaceholder(element, RELEASE.placeholder, shape);
  shared.waiting.add(placeholder);
  try {
    shared.started = await python();
    return placeholder.tapped();
  } finally {
    shared.waiting.delete(placeholder);
    // After a fault, the game's own page keeps its placeholder behind the message.
    if (shared.started || !isPage) placeholder.remove();
  }
}

async function mount(element, options, isPage) {
  if (typeof options !== "object" || Array.isArray(options)) {
    throw new TypeError("The options must be an object, such as {cards: ['Assam', 'Sencha']}");
  }
  const scope = element.getRootNode().adoptedStyleSheets ? element.getRootNode() : document;
  if (!scope.adoptedStyleSheets.includes(shared.styles)) {
    scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, shared.styles];
  }
  const tapped = shared.started ? undefined : await waitForPython(element, options, isPage);
  const { main, shop, pictures } = shared.started;
  const unmountPrevious = () => shared.mounted.get(element)?.();
  const host = { shop, pictures, base: base.href, isPage, unmountPrevious };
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
  runPage(RELEASE, () => mountOrReport(page, {}, true).then(() => shared.offline));
}
