// Starts PyScript from files that are already downloaded and checked.
import { codedError } from "../release/files.js";
import { isControlled } from "../release/offline.js";

export const WASM = "pyodide.asm.wasm";

/** Replaces a property until the returned function is called. */
function overrideTemporarily(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => {
    if (owner[name] !== value) return;
    if (original) Object.defineProperty(owner, name, original);
    else delete owner[name];
  };
}

/**
 * Compiles the wasm while the scripts load, and hands Pyodide the result when it asks with
 * `token`. Pyodide would start later, and on a failure would only log it and wait for ever.
 */
function compileAhead(compiled, token, deferred, fail) {
  const failToCompile = (error) =>
    fail(codedError("browser", `WebAssembly failed: ${error.message}`));
  compiled.catch(failToCompile);
  const real = WebAssembly.instantiateStreaming;
  return overrideTemporarily(
    WebAssembly,
    "instantiateStreaming",
    async (asked, imports, ...more) => {
      if ((await asked) !== token) return real(asked, imports, ...more);
      const module = await compiled;
      const core = await WebAssembly.instantiate(module, imports).catch(failToCompile);
      return { module, instance: deferred.join(core, imports) };
    },
  );
}

/**
 * A first visit compiles the wasm from memory, for which a browser keeps no compiled code. Asking
 * the new service worker for it lets Chromium keep this visit's, and the next start is far quicker.
 */
export async function keepCompiledWasm({ files }, base) {
  if (!isControlled(base)) return;
  await WebAssembly.compileStreaming(fetch(new URL(files[WASM].path, base))).catch(() => {});
}

async function runPyScript(config, coreURL) {
  const script = Object.assign(document.createElement("script"), { type: "py", text: "pass" });
  script.setAttribute("config", JSON.stringify(config));
  script.setAttribute("async", "false");
  // PyScript also loads every plugin for MicroPython, unless that has a config too.
  const unused = Object.assign(document.createElement("mpy-config"), { hidden: true });
  unused.textContent = JSON.stringify({ plugins: config.plugins });
  document.head.append(script, unused);
  const { hooks } = await import(coreURL);
  unused.remove();
  return new Promise((resolve) => {
    hooks.main.onReady.add(async (ready) => {
      resolve(ready.interpreter);
      // PyScript would now write out its Python package, under the player's first tap. The game
      // does not use that, and runtime/importer.py has it for whoever does.
      await new Promise(() => {});
    });
  });
}

/** Resolves to the interpreter. `downloads` holds what `obtain` gave for each file, by name. */
export async function boot({ files, config }, base, downloads, deferred) {
  const url = (name) => new URL(files[name].path, base).href;
  const realFetch = fetch;
  const compileOurs = () => WebAssembly.compileStreaming(downloads[WASM].response());
  // Browsers keep compiled wasm between visits only if it comes from a real fetch. That fails
  // if the host has sent a damaged service worker, since the host has the wasm only packed.
  const wasm =
    downloads[WASM].wasKept && isControlled(base)
      ? WebAssembly.compileStreaming(realFetch(url(WASM))).catch(compileOurs)
      : compileOurs();
  const token = new Response();
  // Neither PyScript nor Pyodide takes bytes, so their requests are answered from ours.
  const responses = new Map(
    Object.keys(downloads).map((name) => [url(name), downloads[name].response]),
  );
  responses.set(url(WASM), () => token);
  const fromMemory = async (request, ...more) =>
    responses.get(String(request))?.() ?? realFetch(request, ...more);
  const restore = [overrideTemporarily(globalThis, "fetch", fromMemory)];

  const start = async () => {
    if (downloads["indexeddb.js"]) {
      restore.push(
        overrideTemporarily(globalThis, "indexedDB", (await import(url("indexeddb.js"))).default),
      );
    }
    const located = Object.entries(config.files).map(([name, target]) => [url(name), target]);
    const urls = { interpreter: url(config.interpreter), files: Object.fromEntries(located) };
    return runPyScript({ ...config, ...urls }, url("core.js"));
  };
  try {
    return await new Promise((resolve, reject) => {
      restore.push(compileAhead(wasm, token, deferred, reject));
      // PyScript would not report a failure of these two.
      for (const name of [config.interpreter, "pyodide.asm.js"]) import(url(name)).catch(reject);
      start().then(resolve, reject);
    });
  } finally {
    for (const undo of restore) undo();
  }
}
