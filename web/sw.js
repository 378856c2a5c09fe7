// The service worker. The build fills in the list of files, and Workbox keeps them cached.
//
// A release is cached whole before it can take over, and every file is checked against its hash.
// An interrupted update, or an old file from a proxy, therefore cannot mix two releases.

import { PrecacheController } from "workbox-precaching";

const { scope } = self.registration;

// On a first visit the page has just downloaded these files, so the browser's HTTP cache is used.
let cacheMode = self.registration.active ? undefined : "default";

const precache = new PrecacheController({
  cacheName: `simple-blackjack:${scope}`, // other projects share a github.io origin
  plugins: [
    { requestWillFetch: async ({ request }) => new Request(request, { cache: cacheMode }) },
  ],
});
precache.addToCacheList(OFFLINE_LIST);

/** Downloads the files that the cache lacks. After a failure, it tries once more. */
async function fill() {
  const install = () => precache.install({ type: "install", waitUntil() {} });
  try {
    await install();
  } catch {
    cacheMode = "reload"; // bypass the HTTP cache, whose copy may be the broken one
    await install();
  }
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  // Files are cached without a query string, and index.html under its folder's address.
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !precache.getCacheKeyForURL(url)) return;
  const cached = precache.matchPrecache(url).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});

self.addEventListener("message", (event) => {
  if (event.data === "take-over") self.skipWaiting();
  if (event.data === "fill") {
    // The reply tells the page whether the cache is now complete.
    const [port] = event.ports;
    const replied = fill().then(
      () => port.postMessage(true),
      () => port.postMessage(false),
    );
    event.waitUntil(replied);
  }
});
