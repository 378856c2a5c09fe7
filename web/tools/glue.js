// Trims pyodide.asm.mjs, Emscripten's glue between JavaScript and the WebAssembly. It prepares at
// every start for packages written in C, and the site has none.

import { swapAll } from "./edit.js";

const EXPORT = /([\w$]+)=Module\["\1"\]=wasmExports\["[^"]+"\](\.value>>>0)?;/g;
const DECLARATIONS = /(?<=var )[\w$,]+(?=;function assignWasmExports)/;
const MENTIONS_OF_AN_EXPORT = 3; // its declaration, and twice in its assignment

/** `loader` is the text of pyodide.mjs, which uses a few exports too. */
export function trimmedGlue(glue, loader) {
  const mentions = new Map();
  for (const [name] of `${glue} ${loader}`.matchAll(/[\w$]+/g)) {
    mentions.set(name, (mentions.get(name) ?? 0) + 1);
  }
  const unused = new Set();
  const trimmed = glue.replace(EXPORT, (assignment, name) => {
    if (mentions.get(name) > MENTIONS_OF_AN_EXPORT) return assignment;
    unused.add(name);
    return "";
  });
  const names = DECLARATIONS.exec(glue)?.[0].split(",") ?? [];
  return swapAll(trimmed, [
    [DECLARATIONS, names.filter((name) => !unused.has(name)).join()],
    // The address of every export, and of OpenGL's functions, for linking such a package.
    ["updateGOT(origExports);LDSO.init();loadDylibs();", "LDSO.init();"],
    // In brackets, a function is compiled as it downloads, and not on the main thread when called.
    ["async function _createPyodideModule(", "var _createPyodideModule=(async function("],
    ["}export default _createPyodideModule", "});export default _createPyodideModule"],
  ]);
}
