// The script tag's side of the frame: it loads the game, sizes it, and passes on its events.

import { prefixAt } from "../records/current.js";
import { keepRecords } from "../records/for-frame.js";
import { readAll } from "../records/local.js";
import { chooseLanguage, languageAround } from "../release/language.js";
import { isRevisit, modeInAddress, scrollToLinkedGame } from "./address.js";
import { EVENTS, emit } from "./events.js";
import { whenNearTheScreen } from "./lazy.js";
import { watchScheme } from "./scheme.js";
import { visiblePartOf, watchVisibleHeight } from "./visible-part.js";

const ANSWER_TIMEOUT_MS = 2000;
const FOCUS_MARGIN_PX = 8;
const FIRST_HEIGHT_PX = 640;

// A sandbox around this page leaves the frame without an origin too.
const isSandboxed = origin === "null";
// Some hosts have no default page for a folder.
const ownPageOf = (element) => new URL("index.html", element.dataset.game);
function textsFor(element, { languages, prefix }) {
  const shop = { languages, prefix: prefixAt(prefix, element.dataset.game) };
  return languages[chooseLanguage(shop, element.dataset.lang, languageAround(element))];
}

function showError(element, texts, key, message) {
  const link = { href: ownPageOf(element), target: "_blank", textContent: texts.open_game };
  const note = document.createElement("p");
  note.append(texts[key], " ", Object.assign(document.createElement("a"), link));
  element.prepend(note);
  console.error(message);
  emit(element, "error", { message });
  return note;
}

export function showRefusal(element, release) {
  const cause = isSandboxed ? "A sandbox without allow-same-origin" : origin;
  const message = `${cause} is not among the embed_origins in this game's shop.toml`;
  const key = isSandboxed ? "fault_sandbox" : "fault_embed";
  showError(element, textsFor(element, release), key, message);
}

function showSilence(element, texts) {
  const message = `Could not load ${ownPageOf(element)} or its memory-game.js`;
  if (isSandboxed) {
    const hint = "The sandbox around it needs allow-same-origin";
    return showError(element, texts, "fault_sandbox", `${message}. ${hint}`);
  }
  // A silent frame does not say whether its server answered.
  return showError(element, texts, navigator.onLine ? "fault_start" : "fault_download", message);
}

/** Gives the frame its content's height, but shrinks it no more than the page can bear. */
function resize(frame, contentHeight) {
  const { top, height } = frame.getBoundingClientRect();
  const below = document.documentElement.scrollHeight - scrollY - innerHeight;
  const minHeight = scrollY > 0 ? height - Math.max(0, below) : 0;
  frame.style.height = `${Math.max(contentHeight, Math.min(minHeight, innerHeight - top))}px`;
}

function scrollClearOfBars(frame, { top, bottom }) {
  const visible = visiblePartOf(frame);
  const above = top - FOCUS_MARGIN_PX - visible.top;
  const below = bottom + FOCUS_MARGIN_PX - visible.bottom;
  if (above < 0 || below > 0) scrollBy({ top: above < 0 ? above : below, behavior: "instant" });
}

function addFrame(element, title) {
  // A copy that Turbo restores keeps its height, so that the page's scroll position holds.
  const height = element.querySelector("iframe")?.style.height || `${FIRST_HEIGHT_PX}px`;
  const frame = document.createElement("iframe");
  Object.assign(frame, { title, allow: "clipboard-write; web-share" });
  // The frame is unseen until its page has left out the masthead.
  const look = "display:block;width:100%;border:0;border-radius:16px;opacity:0";
  frame.style.cssText = `${look};height:${height}`;
  element.style.cssText = "display:block;width:100%";
  element.replaceChildren(frame);
  return frame;
}

/** Fills `element` with the game's frame, until `signal` says that it has left the page. */
export function embed(element, release, signal) {
  const { mode, lang, theme } = element.dataset;
  const url = ownPageOf(element);
  const texts = textsFor(element, release);
  const frame = addFrame(element, texts.title);
  const isTopPage = top === window;
  const keepsRecords = isTopPage && url.origin !== origin && Boolean(readAll());
  const layout = {};
  let contentHeight;
  let note;
  let hasAnswered = false;

  const post = (name, detail) => {
    const message = { teaMemory: name, detail };
    if (hasAnswered) frame.contentWindow?.postMessage(message, isSandboxed ? "*" : url.origin);
  };
  const updateLayout = (changes) => {
    if (contentHeight) resize(frame, contentHeight);
    Object.assign(layout, changes);
    if (hasAnswered) post("layout", { ...layout, visible: visiblePartOf(frame) });
  };
  const postAddress = (isRevisit) =>
    isTopPage && post("address", { address: location.href, isRevisit });
  const save = keepsRecords && keepRecords((records) => post("records", records), signal);

  const onMessage = ({ source, origin, data }) => {
    if (source !== frame.contentWindow || !(origin === url.origin || isSandboxed)) return;
    const { teaMemory: name, detail } = data ?? {};
    hasAnswered = true;
    note?.remove();
    if (name === "save" && save) return save(detail);
    if (EVENTS.includes(name)) emit(frame, name, detail);
    if (name === "loaded") postAddress(isRevisit());
    if (name === "focus") scrollClearOfBars(frame, detail);
    if (name === "title") frame.title = detail;
    if (name === "height" && detail > 0) contentHeight = detail;
    frame.style.opacity = "";
    updateLayout();
  };
  addEventListener("message", onMessage, { signal });
  addEventListener("hashchange", () => postAddress(false), { signal });
  for (const kind of ["scroll", "resize"]) {
    addEventListener(kind, () => updateLayout(), { capture: true, signal });
  }
  if (!theme && release.scheme === "auto") {
    watchScheme(element, (scheme) => updateLayout({ scheme }), signal);
  }
  if (isTopPage) scrollToLinkedGame(element, release.modes, signal);

  whenNearTheScreen(frame).then(() => {
    // A site builder's frame may itself follow the height of its content.
    if (isTopPage) watchVisibleHeight((screen) => updateLayout({ screen }), signal);
    const parameters = {
      host: origin, // `location.origin` is "null" in a srcdoc frame.
      "host-lang": languageAround(element),
      "host-keeps": keepsRecords,
      mode: modeInAddress(release.modes) ?? mode,
      theme: theme || layout.scheme,
      lang,
    };
    for (const [name, value] of Object.entries(parameters)) {
      if (value) url.searchParams.set(name, value);
    }
    const reportSilence = () => {
      if (!hasAnswered && !signal.aborted) note ??= showSilence(element, texts);
      frame.style.opacity = "";
    };
    frame.addEventListener("load", () => setTimeout(reportSilence, ANSWER_TIMEOUT_MS));
    frame.src = url.href;
  });
}
