// The script tag's half of a frame's records. It keeps them in the shop's page, since WebKit
// holds a frame's own storage only in memory. in-host-page.js is the other half.

import { localRecords, readAll } from "./local.js";

/** `send` takes the records to the frame. Returns the function that answers the frame's saves. */
export function keepRecords(send, signal) {
  let unsaved = {}; // what a full storage has refused so far
  let lastSave = 0;
  const current = () => ({ ...readAll(), ...unsaved });
  const report = (overwritten = {}) =>
    send({ texts: current(), overwritten, lastSave, isSaved: !Object.keys(unsaved).length });

  const onOtherTab = ({ key, newValue }) => report(key in unsaved ? { [key]: newValue } : {});
  addEventListener("storage", onOtherTab, { signal });
  // A page that was frozen or in the back-forward cache has missed those events.
  addEventListener("pageshow", () => report(), { signal });
  document.addEventListener("visibilitychange", () => report(), { signal });

  // `before` has the texts that the frame believes it is replacing.
  return ({ changes, before, number }) => {
    const texts = current();
    const isOtherTabs = (key) => texts[key] && texts[key] !== before[key];
    const overwritten = Object.keys(changes).filter(isOtherTabs);
    unsaved = { ...unsaved, ...changes };
    if (localRecords.save(unsaved)) unsaved = {};
    lastSave = number;
    report(Object.fromEntries(overwritten.map((key) => [key, texts[key]])));
  };
}
