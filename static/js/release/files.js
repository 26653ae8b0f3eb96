// Gets and checks the files of a release, for the loader and the service worker.

/** Makes an error with a `code` that picks the message a player sees. */
export const codedError = (code, message) => Object.assign(new Error(message), { code });

/** Makes the error for a bad answer, as opposed to no connection. Python sees only its `name`. */
export const fileError = (message) =>
  Object.assign(codedError("file", message), { name: "FileError" });

/** The script that provides `decompressors`. */
export const UNPACK = "unpack.js";
export const decompressors = () => globalThis[Symbol.for("tea-memory:unpack")];

/** Returns a file's description as the server has it, which may be packed. */
export const asSent = (file) => file.packed ?? file;

/** The cache's name has the game's path, since the origin may hold other copies of the game. */
export const cacheName = (base) =>
  `tea-memory:${base.origin === origin ? base.pathname : base.href}`;

/** Whether the server says that a file is gone. An outage or a Wi-Fi sign-in page does not. */
export const isGone = (reply) => [404, 410].includes(reply.status) && !reply.redirected;

/** Returns a picture's description, from its short form in pictures.json. */
export const pictureFile = ([sha256, size, type]) => ({
  path: `assets/${sha256}/picture.bin`,
  sha256,
  size,
  type,
});

/** Returns the pictures that are files of their own. The others are data URLs in the index. */
export const pictureFiles = (index) => Object.values(index).filter(Array.isArray).map(pictureFile);

async function read(stream, onBytes) {
  const chunks = [];
  let size = 0;
  const reader = stream.getReader();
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

/** With core.autocrlf, Git checks a text out with a CR before each LF. Built files have none. */
function withoutAddedCRs(file, bytes) {
  const [CR, LF] = [13, 10];
  if (!(bytes.length > file.size)) return bytes;
  return bytes.filter((byte, index) => byte !== CR || bytes[index + 1] !== LF);
}

async function isIntact(file, bytes, type) {
  // Hosts may rewrite HTML, so it is known by the marks that it must contain.
  if (file.marks) return file.marks.every((mark) => new TextDecoder().decode(bytes).includes(mark));
  // CDNs re-encode icons, and some servers have no type for them. An error page is HTML.
  if (!file.sha256) return !type?.includes("html");
  if (bytes.length !== file.size) return false;
  if (!crypto.subtle) return true; // Plain HTTP has no digest.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(file.sha256);
}

async function checkedResponse(file, response, onBytes) {
  if (!response.ok) throw fileError(`the server answered ${response.status}`);
  const type = response.headers.get("Content-Type");
  if (file.module && !/(java|ecma)script/i.test(type)) throw fileError(`it was sent as ${type}`);
  const bytes = withoutAddedCRs(file, await read(response.body, onBytes));
  if (!(await isIntact(file, bytes, type))) throw fileError("it is damaged or incomplete");
  return responseFactory(file, bytes, response);
}

/** A fresh response is not marked as redirected, so it can answer a navigation. */
function responseFactory(file, bytes, response) {
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  if (file.type) headers.set("Content-Type", file.type);
  // Without this, a browser's memory cache reuses an old loader and skips the service worker.
  if (!file.path.startsWith("assets/")) headers.set("Cache-Control", "no-cache");
  return () => new Response(bytes, { headers });
}

/** Hashing the wasm on every visit would delay the start. It was hashed when it was stored. */
async function fromCache(file, cached) {
  if (!file.path.endsWith(".asm.wasm")) return checkedResponse(file, cached);
  const blob = await cached.blob();
  if (blob.size !== file.size) throw new Error("it is damaged");
  return () => new Response(blob, { headers: cached.headers });
}

async function unpack(response, whenReady) {
  await whenReady;
  const { XzReadableStream } = decompressors();
  return read(new XzReadableStream(response.body)).catch((error) => {
    // A file that matches its hash is whole. Plain HTTP has no digest to tell by.
    throw crypto.subtle ? codedError("browser", error.message) : fileError("it is damaged");
  });
}

/** A packed file is unpacked while it arrives, and what was sent is checked against its hash. */
async function fromNetwork(file, response, { onBytes, unpackerReady }) {
  if (!file.packed) {
    const sent = await checkedResponse(file, response, onBytes);
    return { response: sent, sent };
  }
  const unpacking = unpack(response.clone(), unpackerReady);
  unpacking.catch(() => {}); // The check has the better message for a damaged file.
  const sent = await checkedResponse(file.packed, response, onBytes);
  return { response: responseFactory(file, await unpacking, response), sent };
}

/**
 * Resolves to `{response(), wasKept, stored}`, from `cache`, the HTTP cache or the server.
 * A download also has `sent()`, which is the file as the server has it.
 * Only whole files are put in `cache`, and the last try replaces a bad copy in the HTTP cache.
 */
export async function obtain(file, base, cache, options = {}) {
  const url = new URL(file.path, base);
  const { path, size } = asSent(file);
  try {
    const cached = await cache?.match(url);
    if (cached) {
      const response = await fromCache(file, cached);
      options.onBytes?.(size);
      return { response, wasKept: true };
    }
  } catch {
    await cache.delete(url).catch(() => {});
  }
  const download = async (mode) => {
    const response = await fetch(new URL(path, base), { cache: mode, signal: options.signal });
    return fromNetwork(file, response, options);
  };
  try {
    const result = await download("force-cache").catch(() => download("reload"));
    // A full or blocked cache costs offline play and nothing more.
    return { ...result, stored: cache?.put(url, result.response()).catch(() => {}) };
  } catch (error) {
    const message = `Could not load ${path}: ${error.message}`;
    if (error.code === "file") throw fileError(message);
    throw codedError(error.code === "browser" ? "browser" : "download", message);
  }
}
