// Puts the game in a frame, in place of its own <script> tag. The build puts RELEASE in front.
import { EVENTS, mayEmbed, tell } from "./events.js";

const script = document.currentScript;
const url = new URL("./", script.src);
url.searchParams.set("host", location.origin);
const { mode, lang } = script.dataset;
const wishes = { mode, lang, "host-lang": script.closest("[lang]")?.lang };
for (const [name, value] of Object.entries(wishes)) if (value) url.searchParams.set(name, value);

function embed() {
  const frame = document.createElement("iframe");
  frame.title = RELEASE.title;
  frame.allow = "clipboard-write; web-share";
  frame.style.cssText = "display:block;width:100%;height:640px;border:0;border-radius:16px";
  // Site builders may move a script into the head, where a frame would not show.
  if (document.body.contains(script)) script.replaceWith(frame);
  else document.body.append(frame);

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== url.origin) return;
    if (EVENTS.includes(data?.teaMemory)) tell(frame, data.teaMemory, data.detail);
    if (data?.teaMemory === "title") frame.title = data.detail;
    if (data?.teaMemory === "height" && data.detail > 0) frame.style.height = `${data.detail}px`;
  });

  // Not loading="lazy", which starts thousands of pixels early.
  const load = (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    frame.src = url;
  };
  const observer = new IntersectionObserver(load, { rootMargin: "300px" });
  observer.observe(frame);
}

function refuse() {
  const message = `${location.origin} is not among the embed_origins in this game's shop.toml`;
  console.error(message);
  tell(document, "error", { message });
}

const whenParsed = (action) =>
  document.readyState === "loading"
    ? addEventListener("DOMContentLoaded", action)
    : queueMicrotask(action);

if (!mayEmbed(location.origin, RELEASE.origins, url.origin)) whenParsed(refuse);
else if (document.body) embed();
else whenParsed(embed);
