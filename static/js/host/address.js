// What the address of a shop's page asks of the game: a transfer link, a mode, or a check.

import { localRecords } from "../records/local.js";
import { headerHeight } from "./visible-part.js";

const CHECK = "tea-page-check";

export function modeInAddress(modes) {
  const mode = new URLSearchParams(location.search).get("mode");
  return modes.includes(mode) ? mode : undefined;
}

/** Whether the customer has reloaded or come back, and so has not just followed a link. */
export const isRevisit = () =>
  ["reload", "back_forward"].includes(performance.getEntriesByType("navigation")[0]?.type);

/** Scrolls to the game if a link has led to it, now or later. */
export function scrollToLinkedGame(element, modes, signal) {
  const hasTransfer = () => location.href.includes("tea-move");
  const scroll = () => {
    element.scrollIntoView({ behavior: "instant" });
    scrollBy({ top: element.getBoundingClientRect().top - headerHeight(), behavior: "instant" });
  };
  addEventListener("hashchange", () => hasTransfer() && scroll(), { signal });
  if (isRevisit() || !(hasTransfer() || modeInAddress(modes))) return;
  scroll();
  // Pictures above the game may yet push it down.
  const scrolledTo = scrollY;
  addEventListener("load", () => scrollY === scrolledTo && scroll(), { signal });
}

/** Tells the editor that opened this page whether customers' links can lead here. */
export function answerEditor(game, isAllowed) {
  // A redirect may drop either part of the address, and links need both.
  const key = new URLSearchParams(location.search).get(CHECK);
  if (!key || location.hash !== `#${CHECK}` || top !== window) return;
  const probe = "tea-memory-probe";
  const canKeep = localRecords.save({ [probe]: key }) && localRecords.save({ [probe]: null });
  opener?.postMessage({ teaMemoryPage: key, game, isAllowed, canKeep }, "*");
}
