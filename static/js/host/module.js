// Fits a game that was mounted by the module into the page around it.

import { keepInView } from "./keep-in-view.js";
import { parentOf, watchScheme } from "./scheme.js";
import { visiblePartOf, watchVisibleHeight } from "./visible-part.js";

/** When a win changes the game's height, scroll anchoring would hold the footer still instead. */
function suspendScrollAnchoring(root, signal) {
  const ancestors = [];
  for (let part = root.parentElement; part; part = parentOf(part)) ancestors.push(part);
  const suspend = (isInView) => {
    for (const part of ancestors) part.style.overflowAnchor = isInView ? "none" : "";
  };
  const observer = new IntersectionObserver((entries) => suspend(entries.at(-1).isIntersecting));
  observer.observe(root);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    suspend(false);
  });
}

/** `root` is the game or its placeholder. With no `scheme`, it follows the page. */
export function followPage(root, scheme, signal) {
  const setScheme = (wanted) => root.setAttribute("data-scheme", wanted);
  if (scheme) setScheme(scheme);
  else watchScheme(root.parentElement, setScheme, signal);
  watchVisibleHeight((height) => root.style.setProperty("--tm-screen", `${height}px`), signal);
  suspendScrollAnchoring(root, signal);
  const onScroll = keepInView(root.firstElementChild, () => visiblePartOf(root).top, signal);
  addEventListener("scroll", onScroll, { capture: true, signal });
}
