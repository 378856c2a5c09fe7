// Starts Pyodide and PyScript on files that the page has already downloaded.

import { onceShown, trLater } from "../language.js";
import { fail } from "../screen.js";
import { override, siteDataStubs } from "./stubs.js";

const NO_INSTANCE = trLater(
  "This browser could not run Python's WebAssembly. It may be out of memory.",
);

/** Until `signal` is aborted, both take their files from `fetch`, and their faults are reported. */
export function patchUntilStarted(fetch, onFault, signal) {
  override(window, { fetch, ...siteDataStubs() }, signal);
  override(WebAssembly, { instantiateStreaming }, signal);
  // They hang on most faults, so listen wherever one leaves a trace.
  addEventListener("unhandledrejection", (event) => onFault(event.reason), { signal });
  // PyScript says "done" even if main.py failed. Had it worked, this listener would be gone.
  addEventListener("py:done", onFault, { signal });
}

/** Gives Pyodide once PyScript's scripts have loaded too. interpreter.js hands it on. */
export async function startPython() {
  // Pyodide starts beside PyScript, and not only when PyScript gets round to it.
  const [pyodide] = await Promise.all([startPyodide(), loadPyScript()]);
  return pyodide;
}

/** PyScript would hide the loss of interpreter.js, so that is imported here first. */
async function loadPyScript() {
  for (const href of RELEASE.pyscript) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
    document.head.append(link); // so that they are at least fetched together
  }
  await onceShown; // PyScript looks for its <script> as it loads
  for (const script of RELEASE.pyscript) await load(script);
}

async function startPyodide() {
  const [{ loadPyodide }, glue] = await Promise.all([
    load(`${RELEASE.pyodide}pyodide.mjs`),
    load(`${RELEASE.pyodide}pyodide.asm.mjs`),
  ]);
  const pyodide = await loadPyodide({
    indexURL: RELEASE.pyodide,
    stdLibURL: RELEASE.library,
    lockFileContents: RELEASE.lockFile,
    createPyodideModule: glue.default,
    stderr: console.error,
  });
  // pyscript.toml puts the game there. It has PyScript's own Python too, already compiled.
  pyodide.runPython("import sys; sys.path.insert(0, '/home/pyodide/game.zip')");
  return pyodide;
}

/** Pyodide passes on what `downloads.fetch` gave it. It would hang on an error, so report those. */
async function instantiateStreaming(compiled, imports) {
  const module = await compiled;
  const instance = await WebAssembly.instantiate(module, imports).catch((error) => {
    fail(NO_INSTANCE, { error });
    throw error;
  });
  return { module, instance };
}

function load(path) {
  return import(new URL(path, location.href).href).catch((error) => {
    const message = trLater("The file {file} is missing or damaged.");
    throw { message, file: path, paths: [path], error };
  });
}
