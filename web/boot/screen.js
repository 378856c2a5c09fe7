// The loading and failure messages.

import { language, onceShown, tr } from "./language.js";

const PAINT_MILLISECONDS = 250;

const root = document.documentElement;
const realFetch = fetch.bind(window); // start-up replaces `fetch` with one that hands over downloads
const byId = (id) => document.getElementById(id);

/** Settles once the page is on screen, or has had its chance. */
export async function painted() {
  if (!document.hidden) await Promise.race([afterFrame(), wait(PAINT_MILLISECONDS)]);
}

const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// An observer reports just after a frame is drawn, where requestAnimationFrame comes before it.
function afterFrame() {
  return new Promise((resolve) => {
    new IntersectionObserver((_, observer) => resolve(observer.disconnect())).observe(root);
  });
}

export function showProgress(fraction) {
  if (!byId("progress") || "translating" in root.dataset) return;
  byId("progress").value = fraction;
  const percent = fraction < 1 && language.percent(Math.floor(fraction * 100), 0);
  byId("loading-text").textContent = percent
    ? tr("Loading the game: {percent}", { percent })
    : tr("Starting up");
}

/**
 * Show the first fault: later ones are its echoes. `paths` are files that the browser may have
 * cached broken, and a fault is `final` if trying again cannot help. `file` and `answer` fill the
 * message's places.
 */
export async function fail(message, { file, answer, error = "", paths = [], final = false } = {}) {
  await onceShown;
  if (root.dataset.state === "failed") return;
  message = tr(message, { file: file?.split("/").pop(), answer });
  console.error(message, error);

  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  root.dataset.state = "failed";
  byId("failure-text").textContent = message;
  byId("voice").textContent = message;
  const retry = byId("retry");
  retry.hidden = final;
  retry.focus();
  retry.onclick = async () => {
    await Promise.allSettled(paths.map(fetchAfresh));
    location.reload();
  };
}

async function fetchAfresh(path) {
  const response = await realFetch(path, { cache: "reload", signal: AbortSignal.timeout(2000) });
  await response.blob();
}
