// The boot script: it starts Python, shows the wait, and reports a failure.
// The build puts this script in the page's head, so the downloads start before the body is read.

import { preloadCards } from "./boot/cards.js";
import { wireDialogs } from "./boot/dialogs.js";
import { downloadAll } from "./boot/downloads.js";
import { noteEarlyDeal } from "./boot/early-deal.js";
import { language, onceShown, trLater } from "./boot/language.js";
import { offline } from "./boot/offline.js";
import { fail, painted, showProgress } from "./boot/screen.js";
import { sound } from "./boot/sound.js";
import { isNewcomer, storageKeys } from "./boot/storage.js";
import { patchUntilStarted, startPython } from "./boot/patches/start.js";

const root = document.documentElement;
const afterUpdate = history.state?.afterUpdate; // left by `update`, before the reload

/** Everything that Python needs from this script. */
const page = (window.blackjackPage = {
  pyodide: null, // a promise, which interpreter.js hands to PyScript
  cards: null, // each card's image as a data: URL, by name
  earlyDeal: afterUpdate?.intent === "deal" ? "click" : "", // see early-deal.js
  storageKeys,
  justUpdated: Boolean(afterUpdate),
  offline,
  language,
  sound,
  started() {},
  crashed() {
    fail(trLater("Something went wrong in the game. Retry picks up from your last save."));
  },
  update(intent) {
    history.replaceState({ ...history.state, afterUpdate: { intent } }, "");
    offline.switchRelease();
  },
});

if (afterUpdate) history.replaceState({ step: history.state.step }, "");
root.dataset.state = "loading";
if (isNewcomer()) root.dataset.primer = ""; // the first lesson can be read while Python loads
// The styles hide key letters on a touch screen, until it turns out to have a keyboard.
addEventListener("keydown", ({ target }) => {
  if (!target.closest("input, textarea")) root.dataset.keyboard = "";
});
wireDialogs();
start().catch(failToStart);

async function start() {
  const message = whyUnsupported();
  if (message) return fail(message, { final: true });
  const waiting = new AbortController();
  noteEarlyDeal(page, waiting.signal);

  const downloads = downloadAll(RELEASE.downloads, {
    onProgress: showProgress,
    onStall: failToStart,
  });
  downloads.done.catch(failToStart);
  const shown = onceShown.then(async () => {
    page.cards = await downloads.take(RELEASE.cards);
    await painted();
  });
  // Python starts meanwhile, but the game gets its files only once the table is on screen.
  const fetchOnceShown = async (path, options) => {
    if (String(path).includes(RELEASE.game)) await shown;
    return downloads.fetch(path, options);
  };
  patchUntilStarted(fetchOnceShown, failToStart, waiting.signal);
  page.started = () => {
    waiting.abort();
    downloads.stop();
    if (!DEV_BUILD) offline.prepare("manifest.webmanifest");
    setTimeout(preloadCards, 100, Object.values(page.cards));
  };

  page.pyodide = startPython();
  await page.pyodide;
}

/** Reports a fault of start-up. One that names no file may lie in any of those that have no check of their own. */
function failToStart(cause) {
  const isOurs = cause?.constructor === Object && cause.message;
  const fault = isOurs ? cause : { message: trLater("Python could not start."), error: cause };
  fail(fault.message, { paths: RELEASE.unchecked, ...fault });
}

function whyUnsupported() {
  if (location.protocol === "file:") {
    return trLater(
      "The game cannot run from a file on disk: it needs a web server. " +
        "Run npm start and open the address that it prints.",
    );
  }
  if (typeof WebAssembly !== "object") {
    return trLater(
      "The game needs WebAssembly, which this browser lacks or has turned off. " +
        "On an iPhone, iPad or Mac, Lockdown Mode does that: you can turn it off for this site.",
    );
  }
  if (typeof DecompressionStream !== "function" || !WebAssembly.compileStreaming) {
    return trLater("This browser is too old for the game. Update it, or use another browser.");
  }
}
