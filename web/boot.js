// The boot script: it starts Python, shows the progress, and reports any failure.
// The build puts this script in the page's head, so the downloads start before the body is read.

import { preloadCards } from "./boot/cards.js";
import { wireDialogs } from "./boot/dialogs.js";
import { downloadAll } from "./boot/downloads.js";
import { noteEarlyDeal } from "./boot/early-deal.js";
import { language, onceShown, trLater } from "./boot/language.js";
import { offline } from "./boot/offline.js";
import { fail, painted, showProgress, StartError } from "./boot/screen.js";
import { sound } from "./boot/sound.js";
import { isNewcomer, storageKeys } from "./boot/storage.js";
import { patchUntilStarted, startPython } from "./boot/patches/start.js";

const root = document.documentElement;
const afterUpdate = history.state?.afterUpdate; // set by `page.update` before it reloads

/** Everything that Python needs from this script. */
const page = {
  pyodide: null, // a promise, which interpreter.js hands to PyScript
  cards: null, // each card's image as a data: URL, by name
  earlyDeal: afterUpdate?.intent === "deal" ? "click" : "", // see early-deal.js
  storageKeys,
  justUpdated: Boolean(afterUpdate),
  offline,
  language,
  sound,
  started() {}, // replaced in `start`
  crashed() {
    fail(trLater("Something went wrong in the game. Retry picks up from your last save."));
  },
  /** Reloads into a new release. `intent` is "deal" if the player has just pressed Deal. */
  update(intent) {
    history.replaceState({ ...history.state, afterUpdate: { intent } }, "");
    offline.switchRelease();
  },
};
window.blackjackPage = page;

if (afterUpdate) history.replaceState({ step: history.state.step }, "");
root.dataset.state = "loading";
if (isNewcomer()) root.dataset.primer = ""; // show how to play while Python loads
// The styles hide key letters on a touch screen, until it turns out to have a keyboard.
addEventListener("keydown", ({ target }) => {
  if (!target.closest("input, textarea")) root.dataset.keyboard = "";
});
wireDialogs();
start().catch(failToStart);

async function start() {
  const reason = whyUnsupported();
  if (reason) return fail(reason, { final: true });
  const startUp = new AbortController(); // aborted once the game is running
  noteEarlyDeal(page, startUp.signal);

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
  patchUntilStarted(fetchOnceShown, failToStart, startUp.signal);
  page.started = () => {
    startUp.abort();
    downloads.stop();
    if (!DEV_BUILD) offline.prepare("manifest.webmanifest");
    setTimeout(preloadCards, 100, Object.values(page.cards));
  };

  page.pyodide = startPython();
  await page.pyodide;
}

/**
 * Reports a failure during start-up. If it does not say which file is at fault, Retry downloads
 * again all those whose content the page cannot check.
 */
function failToStart(cause) {
  if (cause instanceof StartError) {
    fail(cause.message, { paths: RELEASE.unchecked, ...cause.details });
  } else {
    fail(trLater("Python could not start."), { paths: RELEASE.unchecked, error: cause });
  }
}

/** Why the game cannot run here, or undefined if it can. */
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
