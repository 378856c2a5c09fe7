// Trims Pyodide of what only packages written in C need. The site has none, yet every start would
// prepare over 8,000 exports for them.

import { swapAll } from "../../tools/edit.js";

const EXPORT = /([\w$]+)=Module\["\1"\]=wasmExports\["[^"]+"\](\.value>>>0)?;/g;
const DECLARATIONS = /(?<=var )[\w$,]+(?=;function assignWasmExports)/;
const MENTIONS_OF_AN_EXPORT = 3; // its declaration, and twice in its assignment
const WASM_HEADER_BYTES = 8;
const EXPORT_SECTION = 7;

/** Takes pyodide.mjs, pyodide.asm.mjs and pyodide.asm.wasm, and gives the last two trimmed. */
export function trimPyodide(loader, glue, wasm) {
  const trimmed = trimGlue(glue, wordsIn(`${glue} ${loader}`));
  return { glue: trimmed, wasm: trimExports(wasm, wordsIn(trimmed)) };
}

/** How often each word of a script occurs. */
function wordsIn(script) {
  const counts = new Map();
  for (const [word] of script.matchAll(/[\w$]+/g)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** The glue is Emscripten's JavaScript around the WebAssembly. It gives each export a variable. */
function trimGlue(glue, words) {
  const unused = new Set();
  const trimmed = glue.replace(EXPORT, (assignment, name) => {
    if (words.get(name) > MENTIONS_OF_AN_EXPORT) return assignment;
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

/** The WebAssembly, exporting only these names. Its code is untouched. */
function trimExports(wasm, names) {
  let at = WASM_HEADER_BYTES;
  const bytes = (count) => wasm.subarray(at, (at += count));
  const number = () => (wasm[at] < 128 ? wasm[at++] : wasm[at++] - 128 + 128 * number()); // LEB128
  const written = (n) => (n < 128 ? [n] : [128 + (n % 128), ...written(n >> 7)]);

  while (wasm[at++] !== EXPORT_SECTION) bytes(number());
  const before = wasm.subarray(0, at);
  number(); // the section's size
  const kept = [];
  for (let left = number(); left; left--) {
    const start = at;
    const name = bytes(number()).toString();
    bytes(1); // its kind
    number(); // its index
    if (names.has(name)) kept.push(wasm.subarray(start, at));
  }
  const section = Buffer.concat([Buffer.from(written(kept.length)), ...kept]);
  return Buffer.concat([before, Buffer.from(written(section.length)), section, wasm.subarray(at)]);
}
