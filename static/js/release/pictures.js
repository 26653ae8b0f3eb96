// Loads the teas' pictures. Small ones come in the index, and the others as each deal needs them.
import { download } from "./download.js";
import { pictureFile } from "./files.js";

export class Pictures {
  loading = {};

  /** `index` has, by key, a data URL or the description of a file. */
  constructor(index, base, cache) {
    Object.assign(this, { index, base, cache });
  }

  /** Downloads a deal's pictures in the order of their keys, which says nothing of the layout. */
  want(keys) {
    const loads = keys.split(" ").filter(Boolean).sort().map(this.load, this);
    this.wanted = loads.some(Boolean) && Promise.all(loads);
  }

  has(key) {
    return typeof this.index[key] === "string";
  }

  load(key) {
    if (this.has(key)) return undefined;
    this.loading[key] ??= this.fetch(key).catch(() => delete this.loading[key]);
    return this.loading[key];
  }

  async fetch(key) {
    const files = { [key]: pictureFile(this.index[key]) };
    const downloads = await download(files, [key], this.base, this.cache);
    const reader = new FileReader();
    reader.readAsDataURL(await downloads[key].response().blob());
    await new Promise((resolve) => reader.addEventListener("loadend", resolve));
    this.index[key] = reader.result;
  }

  /** Returns an <img>, so that the data never enters Python. It has no `src` until it loads. */
  image(key) {
    const image = Object.assign(new Image(), { alt: "", draggable: false });
    const show = () => {
      if (this.has(key)) image.src = this.index[key];
    };
    show();
    this.load(key)?.then(show);
    return image;
  }
}
