// The page's side of the service worker: offline play, and new releases.
// Python decides when a new release may take over, as only it knows when a round is on.

let registration;
let firstActive;

export const offline = {
  hasUpdate: false,

  /** Called after start-up, so that the worker's files come from the browser's own cache. */
  async prepare() {
    try {
      await register();
    } catch {
      say("no"); // site data is blocked, the page is not on HTTPS, or the server has gone
    }
  },

  switchRelease() {
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take-over");
    setTimeout(() => location.reload(), 3000); // a page that no worker controls hears nothing
  },
};

async function register() {
  const workers = navigator.serviceWorker;
  // `getRegistration` can answer with another project's worker from higher up this origin.
  const known = await workers.getRegistration();
  const ours = known?.scope === new URL("./", location.href).href && known.active;
  registration = ours ? known : await workers.register("sw.js");

  const lookAgain = () => {
    if (document.hidden) return;
    review();
    registration.update().catch(() => {}); // being offline is no error
  };
  registration.addEventListener("updatefound", follow);
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", lookAgain);
  follow();
  if (ours) lookAgain();
}

function follow() {
  for (const worker of [registration.installing, registration.waiting]) {
    worker?.addEventListener("statechange", review);
  }
}

async function review() {
  const { active, waiting, installing } = registration;
  if (!active) return say(installing || waiting ? "" : "no");
  if (waiting) announceUpdate();
  if (active.state !== "activated") return active.addEventListener("statechange", review);
  firstActive ??= active;
  if (active !== firstActive) announceUpdate(); // another tab has let a new release take over
  say((await ask(active, "fill")) ? "ready" : "no");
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

function say(state) {
  const texts = { ready: "✓ Ready for offline play", no: "Not available offline", "": "" };
  document.documentElement.dataset.offline = state;
  document.getElementById("offline").textContent = texts[state];
}
