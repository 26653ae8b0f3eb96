// The two decompressors. They are a file of their own, so that a release does not send them again.
// They are put on the global object because a service worker cannot import a module.
import { decompress } from "fzstd";
import { XzReadableStream } from "xz-decompress";

globalThis[Symbol.for("tea-memory:unpack")] = { XzReadableStream, unzstd: decompress };
