// The page's side of the service worker: offline play, and new releases.
// Python decides when a new release may take over, as only it knows when a round is on.

const FIRST_RETRY_SECONDS = 2;
const MOST_DOUBLINGS = 9; // a wait of 17 minutes

let registration;
let firstActive;
let retries = 0;
let retryTimer;

export const offline = {
  hasUpdate: false,

  /** Called after start-up, so that the worker's files come from the browser's own cache. */
  prepare(manifest) {
    // Only now: a browser that offers to install the game takes the processor from Python.
    const link = Object.assign(document.createElement("link"), { rel: "manifest", href: manifest });
    if (manifest) document.head.append(link);
    const checkAgain = () => document.hidden || check();
    document.addEventListener("visibilitychange", checkAgain);
    addEventListener("online", checkAgain);
    check();
  },

  switchRelease() {
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take-over");
    setTimeout(() => location.reload(), 3000); // a page that no worker controls hears nothing
  },
};

// The game and the lab are cached apart, so offline a link from one may find nothing. Such a
// link's `data-if-offline` is the id of a hidden line that says so.
addEventListener("click", async (event) => {
  const link = event.target.closest?.("a[data-if-offline]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const line = document.getElementById(link.dataset.ifOffline);
  const cached = async () => (await caches.match(link.href, { ignoreSearch: true })).ok;
  line.hidden = await Promise.any([cached(), fetch(link.href)]).then(Boolean, () => false);
  if (line.hidden) location.assign(link.href);
});

/** Find our worker and look for a new release, or else install one. */
async function check() {
  clearTimeout(retryTimer);
  try {
    // The browser drops a registration whose first install fails, so ask for it every time.
    // The answer can be another project's, from higher up this origin.
    const known = await navigator.serviceWorker.getRegistration();
    const isOurs = known?.scope === new URL("./", location.href).href && known.active;
    registration = isOurs ? known : await navigator.serviceWorker.register("sw.js");
    registration.addEventListener("updatefound", watchWorkers);
    watchWorkers();
    onStateChange();
    if (isOurs) registration.update().catch(() => {}); // being offline is no error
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
  if (!active) return installing || waiting || notAvailable();
  if (waiting) announceUpdate();
  if (active.state !== "activated") return active.addEventListener("statechange", onStateChange);
  firstActive ??= active;
  if (active !== firstActive) announceUpdate(); // another tab has let a new release take over
  if (await ask(active, "fill")) document.documentElement.dataset.offline = "ready";
  else notAvailable();
}

function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

function announceUpdate() {
  offline.hasUpdate = true;
  dispatchEvent(new Event("blackjack:update"));
}

/** Try again, after twice as long each time. */
function notAvailable() {
  document.documentElement.dataset.offline = "no";
  clearTimeout(retryTimer);
  retryTimer = setTimeout(check, FIRST_RETRY_SECONDS * 1000 * 2 ** retries);
  retries = Math.min(retries + 1, MOST_DOUBLINGS);
}
