// A frame's records, which the page around it keeps; see for-frame.js. Python cannot wait for a
// message, so it reads a copy. Whatever a save overwrites unseen comes back, for Python to merge.

import { localRecords } from "./local.js";

const OWN_PAGE_MARK = "tea-memory-own-page";

/** Notes that this storage is that of the game's own page. A frame that sees the note shares it. */
export const markOwnPage = () => localRecords.save({ [OWN_PAGE_MARK]: "1" });

/** Only the browser knows which domains are registrable, and it tells only through a cookie. */
function isSameSite() {
  const cookie = "tea-memory-probe=1";
  // biome-ignore-start lint/suspicious/noDocumentCookie: Safari 16 has no Cookie Store
  document.cookie = `${cookie}; SameSite=Strict; Max-Age=1`;
  const isAccepted = document.cookie.includes(cookie);
  document.cookie = `${cookie}; SameSite=Strict; Max-Age=0`;
  // biome-ignore-end lint/suspicious/noDocumentCookie: as above
  return isAccepted;
}

/** Whether all that this frame stores was earned under the site around it. */
const isOfThisSite = () => !localRecords.get(OWN_PAGE_MARK) || isSameSite();

export class HostPageRecords {
  texts = {};
  isSaved = true;
  saves = 0;
  overwritten = [];
  inFrame = isOfThisSite() ? localRecords : undefined;

  /** Asks the page for its records. `receive` must be given each of its answers. */
  constructor(send) {
    this.send = send;
    send({ changes: {}, before: {}, number: 0 });
  }

  get(key) {
    return this.texts[key];
  }

  keys() {
    return Object.keys(this.texts).filter(this.get, this);
  }

  save(changes) {
    const keys = Object.keys(changes);
    if (keys.length) {
      const before = Object.fromEntries(keys.map((key) => [key, this.texts[key]]));
      Object.assign(this.texts, changes);
      this.send({ changes, before, number: ++this.saves });
    }
    return this.isSaved;
  }

  receive({ texts, overwritten, lastSave, isSaved }) {
    if (Object.keys(overwritten).length) this.overwritten.push(overwritten);
    if (lastSave < this.saves) return; // A later answer is on its way.
    const keys = Object.keys({ ...texts, ...this.texts });
    const hasChanged = keys.some((key) => (texts[key] ?? null) !== (this.texts[key] ?? null));
    const isNews = hasChanged || this.overwritten.length || isSaved !== this.isSaved;
    Object.assign(this, { texts, isSaved });
    if (isNews) dispatchEvent(new StorageEvent("storage"));
  }

  takeOverwritten() {
    return JSON.stringify(this.overwritten.splice(0));
  }
}
