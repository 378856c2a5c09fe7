// Starts Pyodide and PyScript on files that the page has already downloaded.

import { onceShown, trLater } from "../language.js";
import { fail, StartError } from "../screen.js";
import { override, siteDataStubs } from "./stubs.js";

const NO_INSTANCE = trLater(
  "This browser could not run Python's WebAssembly. It may be out of memory.",
);

/**
 * Until `signal` is aborted, Pyodide and PyScript get their files from the given `fetch`, and
 * their failures are reported to `onFault`.
 */
export function patchUntilStarted(fetch, onFault, signal) {
  override(window, { fetch, ...siteDataStubs() }, signal);
  override(WebAssembly, { instantiateStreaming }, signal);
  // They report no error for most failures, and just hang. An unhandled rejection is the only sign.
  addEventListener("unhandledrejection", (event) => onFault(event.reason), { signal });
  // PyScript sends "py:done" even if main.py fails. If it succeeds, this listener is removed first.
  addEventListener("py:done", onFault, { signal });
}

/** Resolves with Pyodide once PyScript has loaded too. PyScript gets it from interpreter.js. */
export async function startPython() {
  // Starting both at once is quicker than waiting for PyScript to start Pyodide.
  const [pyodide] = await Promise.all([startPyodide(), loadPyScript()]);
  return pyodide;
}

/** PyScript would not report a missing interpreter.js, so that is imported here first. */
async function loadPyScript() {
  for (const href of RELEASE.pyscript) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
    document.head.append(link); // so that they download in parallel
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

/** Pyodide calls this with the module that downloads.js has already compiled. */
async function instantiateStreaming(compiled, imports) {
  const module = await compiled;
  const instance = await WebAssembly.instantiate(module, imports).catch((error) => {
    fail(NO_INSTANCE, { error }); // Pyodide itself would only hang
    throw error;
  });
  return { module, instance };
}

function load(path) {
  return import(new URL(path, location.href).href).catch((error) => {
    const message = trLater("The file {file} is missing or damaged.");
    throw new StartError(message, { file: path, paths: [path], error });
  });
}
