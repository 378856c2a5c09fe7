// The progress bar and the failure message.

import { language, onceShown, tr } from "./language.js";

const PAINT_MILLISECONDS = 250;
const REFETCH_MILLISECONDS = 2000;

const root = document.documentElement;
const realFetch = fetch.bind(window); // start-up replaces `fetch`: see patches/start.js
const byId = (id) => document.getElementById(id);

let progress = null; // from 0 to 1
let failureText = null; // a function, so that the text can be written again in a new language

addEventListener("blackjack:language", () => {
  if (progress !== null) drawProgress();
  if (failureText) drawFailure();
});

/** A failure to start whose message is meant for the player. The arguments are those of `fail`. */
export class StartError extends Error {
  constructor(message, details) {
    super(message);
    this.details = details;
  }
}

/** Resolves once the page has been painted, or after a short time if it has not. */
export async function painted() {
  if (document.hidden) return;
  const timeout = new Promise((resolve) => setTimeout(resolve, PAINT_MILLISECONDS));
  await Promise.race([afterFrame(), timeout]);
}

/** An observer reports just after a frame is drawn. `requestAnimationFrame` runs before it. */
function afterFrame() {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(() => {
      observer.disconnect();
      resolve();
    });
    observer.observe(root);
  });
}

export async function showProgress(fraction) {
  await onceShown;
  progress = fraction;
  drawProgress();
}

function drawProgress() {
  byId("progress").value = progress;
  if (progress < 1) {
    const percent = language.percent(Math.floor(progress * 100), 0);
    byId("loading-text").textContent = tr("Loading the game: {percent}", { percent });
  } else {
    byId("loading-text").textContent = tr("Starting up");
  }
}

/**
 * Shows a failure. Only the first is shown, because any later ones are its consequences.
 *
 * `message` is in English, and `file` and `answer` fill its placeholders. `error` goes to the
 * console. `paths` are files of which the browser may have cached a broken copy, so Retry downloads
 * them again. A failure is `final` if Retry cannot help.
 */
export async function fail(message, { file, answer, error = "", paths = [], final = false } = {}) {
  await onceShown;
  if (failureText) return;
  failureText = () => tr(message, { file: file?.split("/").pop(), answer });
  console.error(failureText(), error);

  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  root.dataset.state = "failed";
  drawFailure();
  const retry = byId("retry");
  retry.hidden = final;
  retry.focus();
  retry.onclick = async () => {
    await Promise.allSettled(paths.map(replaceInCache));
    location.reload();
  };
}

function drawFailure() {
  byId("failure-text").textContent = failureText();
  byId("voice").textContent = failureText();
}

async function replaceInCache(path) {
  const signal = AbortSignal.timeout(REFETCH_MILLISECONDS);
  const response = await realFetch(path, { cache: "reload", signal });
  await response.blob();
}
