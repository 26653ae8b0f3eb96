// Reads and writes this window's localStorage, which may be full, blocked or missing.

const isOurs = (key) => key.startsWith("tea-memory");

function write(texts) {
  for (const [key, text] of Object.entries(texts)) {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
  }
}

/** Returns the game's records, as texts by key, or undefined if storage is blocked. */
export function readAll() {
  try {
    const keys = Object.keys(localStorage).filter(isOurs);
    return Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key)]));
  } catch {
    return undefined;
  }
}

/** `RecordStore` in ui/browser/host.py describes this. */
export const localRecords = {
  get(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },

  keys() {
    try {
      return Object.keys(localStorage).filter(isOurs);
    } catch {
      return [];
    }
  },

  /** Saves all the changes or none, so that no game is counted without what it earned. */
  save(changes) {
    const keys = Object.keys(changes);
    if (!keys.every(isOurs)) return false;
    const before = Object.fromEntries(keys.map((key) => [key, this.get(key)]));
    try {
      write(changes);
      return true;
    } catch {
      // Removing comes first, so that there is room for the earlier texts.
      const written = keys.filter((key) => this.get(key) !== before[key]);
      for (const key of written) localStorage.removeItem(key);
      write(Object.fromEntries(written.map((key) => [key, before[key]])));
      return false;
    }
  },
};
