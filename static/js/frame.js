// The game's page inside a frame: it passes its height and its events to embed.js.
import { EVENTS, mayEmbed } from "./events.js";
import { fault } from "./files.js";

/** Throws if the shop does not allow the page around us, for hosts that send no such header. */
export function joinHostPage(allowed) {
  document.documentElement.classList.add("tm-framed");
  // A last resort, where the browser will not tell. Messages reach only the origin claimed.
  const claimed = new URLSearchParams(location.search).get("host");
  const referrer = document.referrer && new URL(document.referrer).origin;
  const known = [location.ancestorOrigins?.[0], referrer !== location.origin && referrer];
  const host = known.find((origin) => origin && origin !== "null") ?? claimed ?? referrer;
  if (!mayEmbed(host, allowed, location.origin)) throw fault("embed", `${host} may not embed this`);
  if (!host || host === "null") return;

  const post = (name, detail) => parent.postMessage({ teaMemory: name, detail }, host);
  for (const name of EVENTS) {
    document.addEventListener(`tea-memory:${name}`, (event) => post(name, event.detail));
  }
  const report = () => post("height", Math.ceil(document.body.getBoundingClientRect().height));
  new ResizeObserver(report).observe(document.body);
  const name = () => post("title", document.title);
  new MutationObserver(name).observe(document.querySelector("title"), { childList: true });
  name();
}

/** A frame on a subdomain of the page's site, or the other way round, shares its site. */
export function isInAnotherSite() {
  try {
    return top.location.origin !== location.origin;
  } catch {
    const outer = [...(location.ancestorOrigins ?? [document.referrer])].at(-1);
    const [ours, theirs] = [location.href, outer].map(
      (url) => /\/\/(?:www\.)?([^/]*)/.exec(url)?.[1],
    );
    return !(ours.endsWith(`.${theirs}`) || theirs?.endsWith(`.${ours}`));
  }
}
