// What must happen before or without Python: start it, show the wait, and report a failure.
// The build puts this script in the page's head, so the downloads start before the body is read.

import { downloadAll } from "./boot/downloads.js";
import { notePresses } from "./boot/early.js";
import { wireDialogs } from "./boot/help.js";
import { offline } from "./boot/offline.js";
import { fail, onceParsed, setState, showProgress } from "./boot/screen.js";
import { lend, standInsForSiteData } from "./boot/stand-ins.js";

const afterUpdate = history.state?.afterUpdate; // left by `update`, before the reload

/** Everything that Python needs from this script. */
const page = (window.blackjackPage = {
  pyodide: null, // a promise, which interpreter.js hands to PyScript
  cards: null, // an image for each card, by name
  early: afterUpdate?.intent ?? "", // a press that came before Python
  earlyRules: "",
  justUpdated: Boolean(afterUpdate),
  offline,
  started() {},
  crashed() {
    fail({ message: "Something went wrong in the game. Retry picks up from your last save." });
  },
  update(intent) {
    history.replaceState({ afterUpdate: { intent } }, "");
    offline.switchRelease();
  },
});

if (afterUpdate) history.replaceState(null, "");
setState("loading");
wireDialogs();
start().catch(fail);

async function start() {
  checkBrowser();
  const waiting = new AbortController();
  notePresses(page, waiting.signal);

  const downloads = downloadAll(RELEASE.downloads, showProgress, fail);
  downloads.done.catch(fail);
  const loans = [
    lend(window, { fetch: downloads.fetch, ...standInsForSiteData() }),
    lend(WebAssembly, { instantiateStreaming }),
  ];
  watchForFaults(waiting.signal);
  page.started = () => {
    waiting.abort();
    downloads.stop();
    for (const giveBack of loans) giveBack();
    offline.prepare();
  };

  // Pyodide starts now, beside PyScript, and not only when PyScript gets round to it.
  page.pyodide = startPyodide(downloads);
  await Promise.all([page.pyodide, onceParsed.then(() => load(RELEASE.pyscript))]);
}

async function startPyodide(downloads) {
  const [{ loadPyodide }, glue] = await Promise.all([
    load(`${RELEASE.pyodide}pyodide.mjs`),
    load(`${RELEASE.pyodide}pyodide.asm.mjs`),
  ]);
  const [pyodide, cards] = await Promise.all([
    loadPyodide({
      indexURL: RELEASE.pyodide,
      stdLibURL: RELEASE.library,
      lockFileContents: RELEASE.lockFile,
      createPyodideModule: glue.default,
      stderr: console.error,
    }),
    downloads.fetch(RELEASE.cards).then((response) => response.json()),
  ]);
  page.cards = cards;
  // PyScript writes its Python source to the working folder. Our library has it as bytecode.
  pyodide.pyimport("sys").path.remove("");
  return pyodide;
}

/** Pyodide passes on what `downloads.fetch` gave it. It would hang on an error, so report those. */
async function instantiateStreaming(compiled, imports) {
  const module = await compiled;
  const instance = await WebAssembly.instantiate(module, imports).catch((error) => {
    fail({
      message: "This browser could not run Python's WebAssembly. It may be out of memory.",
      error,
    });
    throw error;
  });
  return { module, instance };
}

function load(path) {
  return import(new URL(path, location.href).href).catch((error) => {
    throw { message: `The script ${path.split("/").pop()} is missing or broken.`, path, error };
  });
}

function checkBrowser() {
  if (location.protocol === "file:") {
    throw {
      message:
        "The game cannot run from a file on disk: it needs a web server. " +
        "Run npm start and open the address that it prints.",
      final: true,
    };
  }
  if (typeof WebAssembly !== "object") {
    throw {
      message: "The game needs WebAssembly, which this browser lacks or has turned off.",
      final: true,
    };
  }
}

/** PyScript and Pyodide hang on most faults, so listen wherever one leaves a trace. */
function watchForFaults(signal) {
  const broken = (error) => {
    const file = /[\w.-]+\.m?js\b/.exec(error?.name === "TypeError" ? error.message : "");
    const cause = file ? `The script ${file[0]} is missing or broken.` : "Python could not start.";
    fail({ message: cause, error });
  };
  addEventListener("unhandledrejection", (event) => broken(event.reason), { signal });
  // PyScript says "done" even if main.py failed. Had it worked, this listener would be gone.
  addEventListener("py:done", broken, { signal });
}
