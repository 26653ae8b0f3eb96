// Puts the game in a frame, in place of its own <script> tag. The build puts RELEASE in front.
// @ts-check
import { EVENTS, emit, mayEmbed } from "./host/events.js";
import { whenNearTheScreen } from "./host/lazy.js";
import { visiblePartOf } from "./host/visible-part.js";
import { chooseLanguage, languageAround } from "./release/language.js";

const ANSWER_TIMEOUT_MS = 2000;
const FOCUS_MARGIN_PX = 8;

// Speed-up plug-ins copy this script elsewhere, or combine it with others.
const script = /** @type {HTMLScriptElement} */ (
  document.currentScript ?? document.querySelector("script[data-game]")
);
const { game, mode, lang, theme } = script.dataset;
const isRenamed = !/\/embed\.js($|\?)/.test(script.src);
const address = game?.replace(/(\/index\.html|\/)?$/, "/") ?? (isRenamed && RELEASE.url);
// Some hosts have no default page for a folder.
const url = new URL("index.html", new URL(address || script.src, document.baseURI));
const ownPage = url.href;
// `location.origin` is "null" in a srcdoc frame, where `origin` is the page's.
const parameters = { host: origin, mode, lang, theme, "host-lang": languageAround(script) };
for (const [name, value] of Object.entries(parameters))
  if (value) url.searchParams.set(name, value);
const texts = RELEASE.languages[chooseLanguage(RELEASE, lang, parameters["host-lang"])];

function place(element) {
  // Site builders may move a script into the head, where nothing would show.
  if (document.body.contains(script)) script.replaceWith(element);
  else document.body.append(element);
}

function errorNote(target, playerText, message) {
  const link = { href: ownPage, target: "_blank", textContent: texts.open_game };
  const note = document.createElement("p");
  note.append(playerText, " ", Object.assign(document.createElement("a"), link));
  console.error(message);
  emit(target, "error", { message });
  return note;
}

function embed() {
  const frame = document.createElement("iframe");
  frame.title = texts.title;
  frame.allow = "clipboard-write; web-share";
  frame.style.cssText = "display:block;width:100%;height:640px;border:0;border-radius:16px";
  place(frame);
  // A sandbox around this page leaves the frame without an origin too.
  const isSandboxed = origin === "null";
  let contentHeight;
  let note;
  let hasAnswered = false;

  /** Tells the game which part of it is in view, and shrinks no more than the page can bear. */
  const resizeFrame = () => {
    const { top, height } = frame.getBoundingClientRect();
    const below = document.documentElement.scrollHeight - scrollY - innerHeight;
    const minHeight = scrollY > 0 ? height - Math.max(0, below) : 0;
    if (contentHeight)
      frame.style.height = `${Math.max(contentHeight, Math.min(minHeight, innerHeight - top))}px`;
    if (hasAnswered) frame.contentWindow?.postMessage({ teaMemorySeen: visiblePartOf(frame) }, "*");
  };
  for (const kind of ["scroll", "resize"]) addEventListener(kind, resizeFrame, true);

  const scrollClearOfBars = ({ top, bottom }) => {
    const visible = visiblePartOf(frame);
    const above = top - FOCUS_MARGIN_PX - visible.top;
    const below = bottom + FOCUS_MARGIN_PX - visible.bottom;
    if (above < 0 || below > 0) scrollBy({ top: above < 0 ? above : below, behavior: "instant" });
  };

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || !(origin === url.origin || isSandboxed)) return;
    hasAnswered = true;
    note?.remove();
    if (EVENTS.includes(data?.teaMemory)) emit(frame, data.teaMemory, data.detail);
    if (data?.teaMemory === "focus") scrollClearOfBars(data.detail);
    if (data?.teaMemory === "title") frame.title = data.detail;
    if (data?.teaMemory === "height" && data.detail > 0) contentHeight = data.detail;
    resizeFrame();
  });

  const reportSilence = () => {
    if (hasAnswered || note) return;
    // A silent frame does not say whether its server answered.
    const failure = navigator.onLine ? texts.fault_start : texts.fault_download;
    const playerText = isSandboxed ? texts.fault_sandbox : failure;
    const hint = isSandboxed ? ". The sandbox around it needs allow-same-origin" : "";
    note = errorNote(frame, playerText, `Could not load ${ownPage} or its memory-game.js${hint}`);
    frame.before(note);
  };
  whenNearTheScreen(frame).then(() => {
    frame.addEventListener("load", () => setTimeout(reportSilence, ANSWER_TIMEOUT_MS));
    frame.src = url.href;
  });
}

function showRefusal() {
  const isSandboxed = origin === "null";
  const cause = isSandboxed ? "A sandbox without allow-same-origin" : origin;
  const playerText = texts[isSandboxed ? "fault_sandbox" : "fault_embed"];
  place(
    errorNote(
      document,
      playerText,
      `${cause} is not among the embed_origins in this game's shop.toml`,
    ),
  );
}

const whenParsed = (action) =>
  document.readyState === "loading"
    ? addEventListener("DOMContentLoaded", action)
    : Promise.resolve().then(action);

if (!mayEmbed(origin, RELEASE.origins, url.origin)) whenParsed(showRefusal);
else if (document.body) embed();
else whenParsed(embed);
