// Loads the shop's JSON in each language that is asked for, and keeps its offers current.
import { download } from "./download.js";
import { isGone } from "./files.js";

export class Shop {
  json = {};
  /** These functions are called when the offers have changed. */
  watchers = new Set();

  constructor({ files, offersFormat }, base, cache) {
    Object.assign(this, { files, offersFormat, base, cache });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) for (const lang of Object.keys(this.json)) this.refreshOffers(lang);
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

  /** Fetches the offers, since a stored release may be out of date. Offline it fails quietly. */
  async refreshOffers(lang) {
    const shop = JSON.parse(this.json[lang]);
    try {
      const fetchFresh = (name) => fetch(new URL(name, this.base), { cache: "no-store" });
      // The shop's first language has the plain name, and replaces one that it has dropped.
      const isFirst = lang === Object.values(this.files).find((file) => file.lang).lang;
      const own = !isFirst && (await fetchFresh(`offers.${lang}.json`));
      const reply = own && !isGone(own) ? own : await fetchFresh("offers.json");
      const { version, rewards, stamps } = await reply.json();
      const current = JSON.stringify({ ...shop, rewards, stamps });
      if (version !== this.offersFormat || current === JSON.stringify(shop)) return;
      this.json[lang] = current;
    } catch {
      return;
    }
    for (const watcher of this.watchers) watcher();
  }
}
