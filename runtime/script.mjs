// Cuts pyodide.asm.mjs down to what the page uses: no side modules, no Node, no SDL and no GL.
// We take away what keeps such code alive, and terser finds all that is then unused.
// Usage: node runtime/script.mjs OUTPUT NAME…, with the names of the functions that the wasm imports.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "acorn";
import { minify } from "terser";

const NOTHING = "() => {}";
const NO_SIDE_MODULES = '() => { throw new Error("This Pyodide loads no side modules"); }';
// Emscripten's private variables, and what stands in for each.
const STAND_INS = {
  ENVIRONMENT_IS_NODE: "false",
  ENVIRONMENT_IS_SHELL: "false",
  getDylinkMetadata: "() => ({})",
  loadDylibs: NOTHING,
  registerWasmPlugin: NOTHING,
  updateGOT: NOTHING,
  updateTableMap: NOTHING,
  loadDynamicLibrary: NO_SIDE_MODULES,
  loadWebAssemblyModule: NO_SIDE_MODULES,
  MainLoop: "{ init() {} }",
  registerPostMainLoop: NOTHING,
  IDBFS: "{ quit() {} }",
  LZ4: "{}",
  NODEFS: "{}",
  PROXYFS: "{}",
  WORKERFS: "{}",
};
// PyScript takes these from the module by destructuring, which the search below does not see.
const FOR_PYSCRIPT = ["FS", "PATH", "PATH_FS"];

const [output, ...imported] = process.argv.slice(2);
const read = (name) => readFileSync(`node_modules/pyodide/${name}`, "utf8");
const source = read("pyodide.asm.mjs");
const textOf = (node) => source.slice(node.start, node.end);
const properties = (source + read("pyodide.mjs")).matchAll(
  /\.([\w$]+)|= ?Module\["([\w$]+)"\](?!=)/g,
);
const readSomewhere = new Set([...FOR_PYSCRIPT, ...[...properties].map((m) => m[1] ?? m[2])]);
const unmet = new Set([...Object.keys(STAND_INS), "wasmImports"]);

function declared(name, original) {
  unmet.delete(name);
  if (name === "wasmImports") {
    const needed = original.init.properties.filter(({ key }) => imported.includes(key.name));
    return `wasmImports = { ${needed.map(textOf)} }`;
  }
  return Object.hasOwn(STAND_INS, name) ? `${name} = ${STAND_INS[name]}` : textOf(original);
}

function rewritten(statement) {
  if (statement.type === "VariableDeclaration") {
    const each = statement.declarations.map((one) => declared(one.id.name, one));
    return `${statement.kind} ${each};`;
  }
  if (statement.type === "FunctionDeclaration" && Object.hasOwn(STAND_INS, statement.id.name)) {
    return `var ${declared(statement.id.name)};`;
  }
  // A signature is only for putting a function in the table for a side module.
  return /^[\w$]+\.sig="\w+";?$/.test(textOf(statement)) ? "" : textOf(statement);
}

const { body } = parse(source, { ecmaVersion: "latest", sourceType: "module" }).body[0];
const inside = body.body.map(rewritten).join("\n");
if (unmet.size) {
  console.error(`pyodide.asm.mjs no longer declares ${[...unmet].join(", ")}`);
  process.exit(1);
}
// Everything is published on `Module`, for side modules to find.
const unpublished = inside.replace(/Module\["([\w$]+)"\]=(?!=)/g, (assignment, name) =>
  readSomewhere.has(name) ? assignment : "",
);
// terser drops nothing in a scope that has a direct eval. Only unused functions have one.
const indirect = unpublished.replace(/(?<![.\w$])eval\(/g, "(0,eval)(");
const whole = `${source.slice(0, body.start)}{${indirect}}${source.slice(body.end)}`;
// Python knows JavaScript's classes by their names.
const options = {
  module: true,
  keep_classnames: true,
  compress: { passes: 2, pure_getters: true },
};
writeFileSync(output, (await minify(whole, options)).code);
