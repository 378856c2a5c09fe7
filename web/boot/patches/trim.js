// Runs in the build, and removes the parts of Pyodide that only packages written in C need. The
// site has no such package, yet every start would prepare over 8,000 exports for them.

import { swapAll } from "../../tools/edit.js";

const EXPORT = /([\w$]+)=Module\["\1"\]=wasmExports\["[^"]+"\](\.value>>>0)?;/g;
const DECLARATIONS = /(?<=var )[\w$,]+(?=;function assignWasmExports)/;
const MENTIONS_OF_AN_EXPORT = 3; // its declaration, and twice in its assignment
const WASM_HEADER_BYTES = 8;
const EXPORT_SECTION = 7;

/** Takes pyodide.mjs, pyodide.asm.mjs and pyodide.asm.wasm, and returns the last two trimmed. */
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
    // This records the address of every export and OpenGL function, for linking a C package.
    ["updateGOT(origExports);LDSO.init();loadDylibs();", "LDSO.init();"],
    // A function in parentheses is compiled while it downloads, not later on the main thread.
    ["async function _createPyodideModule(", "var _createPyodideModule=(async function("],
    ["}export default _createPyodideModule", "});export default _createPyodideModule"],
  ]);
}

/**
 * The WebAssembly with only these names exported. Its code is not changed.
 *
 * After its header, a .wasm file is a list of sections. Each has a one-byte id, then its size, and
 * then its content. The export section's content is a count, followed by that many exports.
 */
function trimExports(wasm, names) {
  const reader = new WasmReader(wasm, WASM_HEADER_BYTES);
  while (reader.byte() !== EXPORT_SECTION) {
    const size = reader.number();
    reader.bytes(size);
  }
  const before = wasm.subarray(0, reader.position);
  reader.number(); // the section's size
  const count = reader.number();
  const kept = [];
  for (let n = 0; n < count; n++) {
    const start = reader.position;
    const nameLength = reader.number();
    const name = reader.bytes(nameLength).toString();
    reader.byte(); // the export's kind
    reader.number(); // its index
    if (names.has(name)) kept.push(wasm.subarray(start, reader.position));
  }
  const after = wasm.subarray(reader.position);
  const section = Buffer.concat([encodeNumber(kept.length), ...kept]);
  return Buffer.concat([before, encodeNumber(section.length), section, after]);
}

// WebAssembly writes a number in LEB128: as digits in base 128, with the lowest first. Every digit
// but the last has 128 added to it, to show that another follows.

function encodeNumber(number) {
  const digits = [];
  while (number >= 128) {
    digits.push(128 + (number % 128));
    number = Math.floor(number / 128);
  }
  digits.push(number);
  return Buffer.from(digits);
}

class WasmReader {
  constructor(wasm, position) {
    this.wasm = wasm;
    this.position = position;
  }

  bytes(count) {
    const start = this.position;
    this.position += count;
    return this.wasm.subarray(start, this.position);
  }

  byte() {
    return this.bytes(1)[0];
  }

  number() {
    const digit = this.byte();
    if (digit < 128) return digit;
    return digit - 128 + 128 * this.number();
  }
}
