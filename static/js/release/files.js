// Gets the files of a release whole and checked. Used by the loader and the service worker.

/** An error with a `code` that picks the message a player sees. */
export const fault = (code, message) => Object.assign(new Error(message), { code });

/** The origin is the shop's, and may hold other copies of the game, so the name has our path. */
export const cacheName = (base) =>
  `tea-memory:${base.origin === origin ? base.pathname : base.href}`;

/** A clear answer, unlike an outage or a Wi-Fi sign-in page. */
export const isGone = (reply) => [404, 410].includes(reply.status) && !reply.redirected;

/** A picture's description, from its short form in pictures.json. */
export const pictureFile = ([sha256, size, type]) => ({
  path: `assets/${sha256}/picture.bin`,
  sha256,
  size,
  type,
});

/** Those that are files of their own. The others are data URLs in the index. */
export const pictureFiles = (index) => Object.values(index).filter(Array.isArray).map(pictureFile);

async function read(response, onBytes) {
  const chunks = [];
  let size = 0;
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    size += part.value.length;
    onBytes?.(size);
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** With core.autocrlf, Git checks a text out with a CR before each LF. Ours have none. */
function asBuilt(file, bytes) {
  const [CR, LF] = [13, 10];
  if (!(bytes.length > file.size)) return bytes;
  return bytes.filter((byte, index) => byte !== CR || bytes[index + 1] !== LF);
}

async function isWhole(file, bytes, type) {
  // Hosts may rewrite HTML, so it is known by the marks that it must contain.
  if (file.marks) return file.marks.every((mark) => new TextDecoder().decode(bytes).includes(mark));
  // CDNs re-encode icons, so any picture will do.
  if (!file.sha256) return type?.startsWith("image/");
  if (bytes.length !== file.size) return false;
  if (!crypto.subtle) return true; // Plain HTTP has no digest.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(file.sha256);
}

async function checked(file, response, onBytes) {
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const type = response.headers.get("Content-Type");
  if (file.module && !/(java|ecma)script/i.test(type)) throw new Error(`it was sent as ${type}`);
  const bytes = asBuilt(file, await read(response, onBytes));
  if (!(await isWhole(file, bytes, type))) throw new Error("it is damaged or incomplete");
  // A fresh response is not marked as redirected, so it can answer a navigation.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  headers.set("Content-Type", file.sha256 || file.marks ? file.type : type);
  // Or a browser's memory cache would reuse an old loader without asking the service worker.
  if (!file.path.startsWith("assets/")) headers.set("Cache-Control", "no-cache");
  return () => new Response(bytes, { headers });
}

/** Hashing the wasm on every visit would delay the start. It was hashed when it was stored. */
async function recalled(file, kept) {
  if (!file.path.endsWith(".asm.wasm")) return checked(file, kept);
  const blob = await kept.blob();
  if (blob.size !== file.size) throw new Error("it is damaged");
  return () => new Response(blob, { headers: kept.headers });
}

/**
 * Resolves to `{response(), wasKept, stored}`, from `cache`, the HTTP cache or the server.
 * Only whole files are put in `cache`, and the last try replaces a bad copy in the HTTP cache.
 */
export async function obtain(file, base, cache, { signal, onBytes } = {}) {
  const url = new URL(file.path, base);
  try {
    const kept = await cache?.match(url);
    if (kept) {
      const response = await recalled(file, kept);
      onBytes?.(file.size);
      return { response, wasKept: true };
    }
  } catch {
    await cache.delete(url).catch(() => {});
  }
  const download = async (mode) =>
    checked(file, await fetch(url, { cache: mode, signal }), onBytes);
  try {
    const response = await download("force-cache").catch(() => download("reload"));
    // A full or blocked cache costs offline play and nothing more.
    return { response, stored: cache?.put(url, response()).catch(() => {}) };
  } catch (error) {
    throw fault("download", `Could not load ${file.path}: ${error.message}`);
  }
}
