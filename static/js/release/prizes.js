// Loads the counter's own prizes. Only the shop's tablet and a winner's link know their files.
import { localRecords } from "../records/local.js";
import { isGone } from "./files.js";

const NAME = /^[0-9a-f]{32}$/;
const MOST_FILES = 100;
const TIMEOUT_MS = 10_000;

export class Prizes {
  /** Each prize, packed, by the name of its file. */
  files = {};

  constructor(base) {
    this.base = base;
  }

  async fetch(name) {
    const options = { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) };
    const reply = await fetch(new URL(`prizes/${name}.json`, this.base), options);
    return isGone(reply) ? {} : reply.json();
  }

  async load(names) {
    const valid = names.filter((name) => NAME.test(name)).slice(0, MOST_FILES);
    const add = async (name) => Object.assign(this.files, await this.fetch(name));
    await Promise.allSettled(valid.map(add));
  }

  /** The tablet stores its prizes, so that it gives them offline too. */
  async useCounterKey(key) {
    if (!NAME.test(key)) return;
    this.key = key;
    const stored = localRecords.get(`tea-memory#prizes:${key}`);
    if (stored) this.files = JSON.parse(stored);
    else await this.refresh();
  }

  /** Resolves to whether the tablet's prizes have changed. Offline it fails quietly. */
  async refresh() {
    const files = this.key && (await this.fetch(this.key).catch(() => {}));
    if (!files || JSON.stringify(files) === JSON.stringify(this.files)) return false;
    this.files = files;
    localRecords.save({ [`tea-memory#prizes:${this.key}`]: JSON.stringify(files) });
    return true;
  }
}
