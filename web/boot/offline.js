// The page's side of the service worker: offline play, and new releases.
// Python decides when a new release may take over, because it knows whether a round is in progress.

const FIRST_RETRY_SECONDS = 2;
const MOST_DOUBLINGS = 9; // which makes the longest wait 17 minutes
const TAKE_OVER_MILLISECONDS = 3000;

let registration;
let firstActive; // the worker of the release that this page is running
let retries = 0;
let retryTimer;

export const offline = {
  hasUpdate: false,

  /** Called after start-up, so that the worker's files come from the browser's own cache. */
  prepare(manifest) {
    if (manifest) linkManifest(manifest);
    document.addEventListener("visibilitychange", checkIfVisible);
    addEventListener("online", checkIfVisible);
    check();
  },

  /** Lets the waiting release take over, and reloads the page. */
  switchRelease() {
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take-over");
    // A page that no worker controls never gets that event.
    setTimeout(() => location.reload(), TAKE_OVER_MILLISECONDS);
  },
};

// The game and the lab are cached separately, so a link from one to the other may fail offline.
// Such a link's `data-if-offline` is the id of a hidden message, which is shown instead.
addEventListener("click", async (event) => {
  const link = event.target.closest?.("a[data-if-offline]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const message = document.getElementById(link.dataset.ifOffline);
  const canOpen = await isReachable(link.href);
  message.hidden = canOpen;
  if (!canOpen) return;
  // After a slow check, the browser may refuse a new tab. The link then opens in this one.
  // eslint-disable-next-line baseline/use-baseline -- every supported browser has open()
  if (!link.target || !open(link.href, link.target)) location.assign(link.href);
});

/** Whether the cache has this address, or the server answers. */
async function isReachable(address) {
  const fromCache = async () => {
    const response = await caches.match(address, { ignoreSearch: true });
    if (!response) throw new Error("It is not cached.");
  };
  try {
    await Promise.any([fromCache(), fetch(address)]);
    return true;
  } catch {
    return false;
  }
}

/** This is not in the markup, because the browser's work on a manifest would slow Python's start. */
function linkManifest(href) {
  const link = document.createElement("link");
  link.rel = "manifest";
  link.href = href;
  document.head.append(link);
}

function checkIfVisible() {
  if (!document.hidden) check();
}

/** Installs the service worker, or looks for a new release if it is already installed. */
async function check() {
  clearTimeout(retryTimer);
  try {
    // The browser drops a registration whose first install fails, so ask for it every time.
    // The answer may belong to another project, at a parent path on the same origin.
    const known = await navigator.serviceWorker.getRegistration();
    const isOurs = known?.scope === new URL("./", location.href).href && known.active;
    registration = isOurs ? known : await navigator.serviceWorker.register("sw.js");
    registration.addEventListener("updatefound", watchWorkers);
    watchWorkers();
    onStateChange();
    if (isOurs) registration.update().catch(() => {}); // being offline is not an error
  } catch {
    notAvailable(); // site data is blocked, the page is not on HTTPS, or the server has gone
  }
}

function watchWorkers() {
  for (const worker of [registration.installing, registration.waiting]) {
    worker?.addEventListener("statechange", onStateChange);
  }
}

async function onStateChange() {
  const { active, waiting, installing } = registration;
  if (!active) {
    if (!installing && !waiting) notAvailable(); // the first install has failed
    return;
  }
  if (waiting) announceUpdate();
  if (active.state !== "activated") {
    active.addEventListener("statechange", onStateChange);
    return;
  }
  firstActive ??= active;
  if (active !== firstActive) announceUpdate(); // another tab has let a new release take over
  if (await ask(active, "fill")) document.documentElement.dataset.offline = "ready";
  else notAvailable();
}

/** Sends a message to the worker, and resolves with its reply. */
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

function announceUpdate() {
  offline.hasUpdate = true;
  dispatchEvent(new Event("blackjack:update"));
}

/** Reports that offline play is not ready, and tries again with exponential backoff. */
function notAvailable() {
  document.documentElement.dataset.offline = "no";
  clearTimeout(retryTimer);
  retryTimer = setTimeout(check, FIRST_RETRY_SECONDS * 1000 * 2 ** retries);
  retries = Math.min(retries + 1, MOST_DOUBLINGS);
}
