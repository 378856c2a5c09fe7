// The loading and failure messages.

const root = document.documentElement;
const realFetch = fetch.bind(window); // start-up replaces `fetch` with one that hands over downloads
const byId = (id) => document.getElementById(id);

export const onceParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

export function setState(state) {
  root.dataset.state = state;
}

let fraction = 0;

export function showProgress(loaded = fraction) {
  fraction = loaded;
  if (!byId("progress")) return;
  const doing = fraction < 1 ? `Loading the game: ${Math.floor(fraction * 100)}%` : "Starting up";
  const dealing = window.blackjackPage.early.startsWith("deal") ? ". Your cards come next." : "";
  byId("progress").value = fraction;
  byId("loading-text").textContent = doing + dealing;
}

/** Show the first fault: later ones are its echoes. `path` is a file that may be cached broken. */
export async function fail(fault) {
  await onceParsed;
  if (root.dataset.state === "failed") return;
  const unexpected = fault instanceof Error || !fault?.message;
  const message = unexpected ? "Python could not start." : fault.message;
  console.error(message, unexpected ? fault : (fault.error ?? ""));

  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  setState("failed");
  byId("failure-text").textContent = message;
  byId("voice").textContent = message;
  const retry = byId("retry");
  retry.hidden = Boolean(fault?.final);
  retry.focus();
  retry.onclick = async () => {
    if (fault?.path) {
      await realFetch(fault.path, { cache: "reload", signal: AbortSignal.timeout(2000) })
        .then((response) => response.blob())
        .catch(() => {});
    }
    location.reload();
  };
}
