// Loads the shop's JSON in each language that is asked for, and keeps its offers current.
import { download } from "./download.js";
import { isGone } from "./files.js";
import { fetchFromNewerRelease } from "./newer-release.js";

const NO_OFFERS = { version: 1, rewards: [], stamps: null };

export class Shop {
  json = {};
  /** These functions are called when the offers have changed. */
  watchers = new Set();

  constructor(files, base, cache) {
    Object.assign(this, { files, base, cache });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) for (const lang of Object.keys(this.json)) this.refreshOffers(lang);
    });
  }

  async load(lang) {
    if (this.json[lang]) return lang;
    const name = Object.keys(this.files).find((name) => this.files[name].lang === lang);
    try {
      const { [name]: file } = await download(this.files, [name], this.base, this.cache);
      this.json[lang] = await file.response().text();
      await file.stored;
      if (file.wasKept) this.refreshOffers(lang);
    } catch (error) {
      this.json[lang] = await this.languageFromNewerRelease(lang).catch(() =>
        Promise.reject(error),
      );
    }
    return lang;
  }

  /** Lays a newer release's language over one of this release, so that no key is missing. */
  async languageFromNewerRelease(lang) {
    const ours = JSON.parse(Object.values(this.json)[0]);
    const newer = await fetchFromNewerRelease(this.base, (file) => file.lang === lang);
    const { name, direction, rewards, stamps } = newer;
    const texts = { ...ours.texts, ...newer.texts };
    const decks = { ...ours.decks };
    for (const [key, teas] of Object.entries(decks)) {
      const inNewer = (tea) => newer.decks[key]?.find(({ id }) => id === tea.id) ?? tea;
      decks[key] = teas.map(inNewer);
    }
    return JSON.stringify({ ...ours, lang, name, direction, rewards, stamps, texts, decks });
  }

  /** Resolves to the language that was loaded. Offline, a stored one is better than none. */
  async loadOrAny(wanted) {
    try {
      return await this.load(wanted);
    } catch (error) {
      for (const { lang, path } of Object.values(this.files)) {
        if (!lang || !(await this.cache?.match(new URL(path, this.base)))) continue;
        await this.load(lang);
        // A newer release may have the wanted one, which needs one of ours to be laid over.
        return this.load(wanted).catch(() => lang);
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
      const { version, rewards, stamps } = isGone(reply) ? NO_OFFERS : await reply.json();
      const current = JSON.stringify({ ...shop, rewards, stamps });
      if (version !== 1 || current === JSON.stringify(shop)) return;
      this.json[lang] = current;
    } catch {
      return;
    }
    for (const watcher of this.watchers) watcher();
  }
}
