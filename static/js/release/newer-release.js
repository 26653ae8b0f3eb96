// A page runs one release to its end, and meanwhile the host may have replaced that release's files.
// A language or a picture that has gone is then taken from the release that the host has now.
import { download } from "./download.js";

/** Resolves to the JSON of the first file that `isWanted(description, name)`. It is not stored. */
export async function fetchFromNewerRelease(base, isWanted) {
  const files = await (await fetch(new URL("files.json", base), { cache: "no-store" })).json();
  const name = Object.keys(files).find((name) => isWanted(files[name], name));
  return (await download(files, [name], base))[name].response().json();
}
