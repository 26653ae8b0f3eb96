// The game's page inside a frame: it passes its height and its events to embed.js.

import { codedError } from "../release/files.js";
import { EVENTS, mayEmbed } from "./events.js";
import { keepInView } from "./keep-in-view.js";

/** Throws if the shop does not allow the page around us, for hosts that send no such header. */
export function joinHostPage(allowed) {
  document.documentElement.classList.add("tm-framed");
  // The claimed origin is a last resort. A false one gains nothing, since messages go only to it.
  const claimed = new URLSearchParams(location.search).get("host");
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
  keepInView();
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
  // The body is not observed, since its padding is set while the main part is being measured.
  const observer = new ResizeObserver(postHeight);
  for (const part of document.body.children) observer.observe(part);
  addEventListener("message", ({ data }) => data?.teaMemorySeen && postHeight());
  const postTitle = () => post("title", document.title);
  new MutationObserver(postTitle).observe(document.querySelector("title"), { childList: true });
  postTitle();
}

/** Safari gives a frame in another origin storage of its own, even on a subdomain. */
export function isInAnotherOrigin() {
  try {
    return top.location.origin !== location.origin;
  } catch {
    return true;
  }
}
