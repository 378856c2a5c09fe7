// Stubs for browser features, in place only while PyScript starts.

/** Set these properties of an object, until `signal` is aborted. */
export function override(owner, properties, signal) {
  for (const [name, value] of Object.entries(properties)) {
    const original = Object.getOwnPropertyDescriptor(owner, name);
    Object.defineProperty(owner, name, { value, configurable: true });
    signal.addEventListener("abort", () => {
      if (original) Object.defineProperty(owner, name, original);
      else delete owner[name];
    });
  }
}

/**
 * PyScript opens IndexedDB and a BroadcastChannel for package caches and workers, and never starts
 * if site data is blocked. The game uses neither, so PyScript is always given these stubs.
 */
export function siteDataStubs() {
  const successfulRequest = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => successfulRequest([]), clear: () => successfulRequest() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  return {
    indexedDB: { open: () => successfulRequest(database) },
    BroadcastChannel: class extends EventTarget {
      postMessage() {}
      close() {}
    },
  };
}
