// The deferred runtime is the parts of Pyodide that a game does not use: see runtime/split.py and
// runtime/importer.py. It is fetched once the game is playable, and loaded only on demand.
import { download } from "../release/download.js";
import { codedError, decompressors, fileError } from "../release/files.js";

const CODE = "pyodide-deferred.bin";
const MODULES = "python-deferred.bin";
const POISON = 0xa5;
// (module (import "" "" (func)) (export "" (func 0))), since a table takes only wasm functions.
const WRAPPER = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 2, 5, 1, 0, 0, 0, 0, 7, 4, 1, 0, 0, 0,
];

function crc32(bytes) {
  const step = (crc) => (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  const table = Int32Array.from({ length: 256 }, (_, byte) => [...Array(8)].reduce(step, byte));
  return ~bytes.reduce((crc, byte) => table[(crc ^ byte) & 255] ^ (crc >>> 8), -1) >>> 0;
}

/** Fetches synchronously, as Python cannot wait. A digest is asynchronous, so this uses a CRC. */
function fetchNow(file, base) {
  const message = `Could not load ${file.path}, which the game now needs`;
  let error = codedError("download", message);
  for (const query of ["", `?again=${Date.now()}`]) {
    const request = new XMLHttpRequest();
    request.open("GET", new URL(file.path + query, base), false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    try {
      request.send();
    } catch {
      continue;
    }
    const text = request.responseText;
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    if (bytes.length === file.size && crc32(bytes) === file.crc32) return bytes;
    error = fileError(message);
  }
  throw error;
}

export class DeferredRuntime {
  bytes = {};
  /** The names of the files that Python has needed. */
  used = [];

  constructor(release, base, cache, onFault) {
    Object.assign(this, { release, base, cache, onFault });
  }

  /** Returns the instance as Pyodide expects it, without the exports that the split added. */
  join({ exports }, imports) {
    this.exports = exports;
    // Absent data is poisoned, so that reading it fails loudly, in tests too, and finds no zeros.
    const memory = new Uint8Array(exports.memory.buffer);
    for (const [start, end] of this.release.absent) memory.fill(POISON, start, end);
    const load = () => {
      if (this.instance) return;
      // Unpacking waits until now, so that it never delays a tap in a game.
      const module = new WebAssembly.Module(decompressors().unzstd(this.take(CODE)));
      this.instance = new WebAssembly.Instance(module, { ...imports, first: exports });
    };
    const wrapper = new WebAssembly.Module(new Uint8Array(WRAPPER));
    const loader = new WebAssembly.Instance(wrapper, { "": { "": load } }).exports[""];
    exports["split:slots"]?.set(0, loader);
    const own = Object.entries(exports).filter(([name]) => !name.startsWith("split:"));
    return { exports: Object.fromEntries(own) };
  }

  modules() {
    return this.take(MODULES);
  }

  take(name) {
    this.used.push(name);
    if (this.failure) throw this.failure;
    try {
      this.bytes[name] ??= fetchNow(this.release.files[name], this.base);
    } catch (error) {
      this.failure = error;
      queueMicrotask(() => this.onFault(error));
      throw error;
    }
    return this.bytes[name];
  }

  /** Downloads the files into memory, since a cache cannot be read without waiting. */
  async fetch() {
    const { files } = this.release;
    // A stock runtime has neither.
    const names = [CODE, MODULES].filter((name) => files[name] && !this.bytes[name]);
    const downloads = await download(files, names, this.base, this.cache);
    for (const [name, file] of Object.entries(downloads)) {
      this.bytes[name] = new Uint8Array(await file.response().arrayBuffer());
      await file.stored;
    }
  }
}
