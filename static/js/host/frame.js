// The game's page inside a frame: it exchanges its size, events and records with embed.js.

import { useRecords } from "../records/current.js";
import { HostPageRecords } from "../records/in-host-page.js";
import { codedError } from "../release/files.js";
import { EVENTS, mayEmbed } from "./events.js";
import { keepInView } from "./keep-in-view.js";

const ANSWER_TIMEOUT_MS = 5000;
const SHORT_SCREEN_PX = 420; // as on a phone on its side

/** What embed.js has said of the page around this frame, if that is the top page. */
export const hostPage = { address: undefined, isRevisit: false, keepsRecords: false };

function applyLayout({ visible, screen, scheme }) {
  const { style } = document.body;
  style.setProperty("--tm-above", `${Number(visible.top)}px`);
  style.setProperty("--tm-below", `max(0px, 100% - ${Number(visible.bottom)}px)`);
  if (screen) {
    style.setProperty("--tm-screen", `${Number(screen)}px`);
    document.documentElement.classList.toggle("tm-short", screen < SHORT_SCREEN_PX);
  }
  for (const part of scheme ? document.querySelectorAll("[data-scheme]") : []) {
    if (part.dataset.scheme !== scheme) part.dataset.scheme = scheme;
  }
}

/** Resolves once the game's records are those of the page around it. */
function useHostsRecords(post, listen) {
  const records = new HostPageRecords((save) => post("save", save));
  return new Promise((resolve) => {
    listen("records", (answer) => {
      records.receive(answer);
      resolve(records);
    });
    // A browser may hold back a busy page's messages, but only embed.js promises an answer.
    AbortSignal.timeout(ANSWER_TIMEOUT_MS).addEventListener("abort", () => resolve(undefined));
  });
}

/** Throws if the shop does not allow the page around us, for hosts that send no such header. */
export async function joinHostPage(allowed) {
  document.documentElement.classList.add("tm-framed");
  // The claimed origin is a last resort. A false one gains nothing, since messages go only to it.
  const query = new URLSearchParams(location.search);
  const claimed = query.get("host");
  const referrer = document.referrer && new URL(document.referrer).origin;
  const known = [location.ancestorOrigins?.[0], referrer !== location.origin && referrer];
  const host = known.find((origin) => origin && origin !== "null") ?? claimed ?? referrer;
  if (!mayEmbed(host, allowed, location.origin))
    throw codedError("embed", `${host} may not embed this`);
  if (!host) return;

  // A sandboxed page has no origin to name, and may embed the game only where any page may.
  const isSandboxed = claimed === "null" || host === "null";
  const post = (name, detail) => {
    if (isSandboxed && allowed) return;
    parent.postMessage({ teaMemory: name, detail }, isSandboxed ? "*" : host);
  };
  const listen = (name, use) =>
    addEventListener("message", ({ source, origin, data }) => {
      const isHost = source === parent && (origin === host || isSandboxed);
      if (isHost && data?.teaMemory === name) use(data.detail);
    });
  for (const name of EVENTS) {
    document.addEventListener(`tea-memory:${name}`, (event) => post(name, event.detail));
  }
  // The browser scrolls to the focus, but knows nothing of a host's sticky header.
  document.addEventListener("focusin", ({ target }) =>
    requestAnimationFrame(() => {
      const { top, bottom } = target.getBoundingClientRect();
      if (target.matches(".tm-cell:focus-visible")) post("focus", { top, bottom });
    }),
  );
  let reported;
  const postHeight = () => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height !== reported) post("height", height);
    reported = height;
  };
  let hiddenHeight = 0;
  const onScroll = keepInView(document.querySelector("main"), () => hiddenHeight);
  // The body is not observed, since the main part's padding is set while that is being measured.
  const observer = new ResizeObserver(postHeight);
  for (const part of document.body.children) observer.observe(part);
  listen("layout", (layout) => {
    hiddenHeight = layout.visible.top;
    applyLayout(layout);
    onScroll();
    postHeight();
  });
  listen("address", (page) => {
    Object.assign(hostPage, page);
    dispatchEvent(new HashChangeEvent("hashchange"));
  });
  const postTitle = () => post("title", document.title);
  new MutationObserver(postTitle).observe(document.querySelector("title"), { childList: true });
  postTitle();
  post("loaded");

  // A frame within another site's frame must not be given what was won under the top page.
  if (query.has("host-keeps") && parent === top && !isSandboxed) {
    const records = await useHostsRecords(post, listen);
    hostPage.keepsRecords = Boolean(records);
    if (records) useRecords(records);
  }
}

/** Safari gives a frame in another origin storage of its own, even on a subdomain. */
export function isInAnotherOrigin() {
  try {
    return top.location.origin !== location.origin;
  } catch {
    return true;
  }
}
