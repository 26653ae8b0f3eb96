// Loads the shop's JSON in each language that is asked for, and keeps its offers current.
import { download } from "./download.js";
import { Prizes } from "./prizes.js";

const FRESH_MS = 5 * 60_000;

export class Shop {
  refreshedAt = Date.now();
  json = {};
  /** These functions are called when the offers have changed. */
  watchers = new Set();

  constructor({ files, offersFormat }, base, cache) {
    Object.assign(this, { files, offersFormat, base, cache, prizes: new Prizes(base) });
    const refresh = () => {
      if (!document.hidden) for (const lang of Object.keys(this.json)) this.refreshOffers(lang);
    };
    document.addEventListener("visibilitychange", refresh);
    addEventListener("online", refresh);
    // A page that stays in view must also hear that the shop has ended an offer.
    document.addEventListener("tea-memory:start", () => {
      if (navigator.onLine && Date.now() - this.refreshedAt > FRESH_MS) refresh();
    });
  }

  async load(lang) {
    if (this.json[lang]) return lang;
    const name = Object.keys(this.files).find((name) => this.files[name].lang === lang);
    const { [name]: file } = await download(this.files, [name], this.base, this.cache);
    this.json[lang] = await file.response().text();
    await file.stored;
    if (file.wasKept) this.refreshOffers(lang);
    return lang;
  }

  /** Resolves to the language that was loaded. Offline, a stored one is better than none. */
  async loadOrAny(wanted) {
    try {
      return await this.load(wanted);
    } catch (error) {
      for (const { lang, path } of Object.values(this.files)) {
        if (lang && (await this.cache?.match(new URL(path, this.base)))) return this.load(lang);
      }
      throw error;
    }
  }

  /** Resolves to the offers in `lang`, or in the shop's first language if it has no current ones. */
  async fetchOffers(lang) {
    const fetchJson = async (name) =>
      (await fetch(new URL(name, this.base), { cache: "no-store" })).json();
    const main = await fetchJson("offers.json");
    if (main.version !== this.offersFormat) throw new Error("These are for another version");
    if (!main.others.includes(lang)) return main.offers;
    const own = await fetchJson(`offers.${lang}.json`).catch(() => main);
    return own.mark === main.mark ? own.offers : main.offers;
  }

  /** A stored release may be out of date. With no good answer, the offers stay as they are. */
  async refreshOffers(lang) {
    const shop = JSON.parse(this.json[lang]);
    this.refreshedAt = Date.now();
    const [offers, hasNewPrizes] = await Promise.all([
      this.fetchOffers(lang).catch(() => shop.offers),
      this.prizes.refresh(),
    ]);
    if (offers === shop.offers && !hasNewPrizes) return;
    if (offers !== shop.offers) this.json[lang] = JSON.stringify({ ...shop, offers });
    for (const watcher of this.watchers) watcher();
  }
}
