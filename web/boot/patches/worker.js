// Pyodide in the lab's worker: started on files that the page hands over, and then confined.

const MOST_MEMORY = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

// The ways to a network, to the site's stored data, or to a new scope that would have them.
const TAKEN_AWAY = `fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource
  importScripts caches indexedDB cookieStore BroadcastChannel Worker SharedWorker
  webkitRequestFileSystem webkitRequestFileSystemSync`.split(/\s+/);
const TAKEN_FROM_NAVIGATOR = ["storage", "storageBuckets", "locks", "serviceWorker"];

export async function startPyodide({ loader, glue, wasm, library, indexURL, lockFile }) {
  self.fetch = async () => new Response(library); // the .wasm's response is never read
  WebAssembly.instantiateStreaming = async (_, imports) => {
    // Pyodide would hang on an error here.
    const instance = await WebAssembly.instantiate(wasm, imports).catch(reportError);
    return { module: wasm, instance };
  };
  const { loadPyodide } = await import(loader);
  return loadPyodide({
    indexURL,
    lockFileContents: lockFile,
    createPyodideModule: (await import(glue)).default,
    jsglobals: { Object }, // what `import js` gives. Pyodide's own Python needs this much.
    env: { PYTHONHASHSEED: "0" }, // a set of texts then has the same order at every visit
    stdout() {},
    stderr() {},
  });
}

export function confine() {
  remove(self, TAKEN_AWAY);
  remove(navigator, TAKEN_FROM_NAVIGATOR);
  // Python then gets a MemoryError, long before a small laptop would lose the tab.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}

function remove(object, names) {
  for (let holder = object; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of names) delete holder[name];
  }
}
