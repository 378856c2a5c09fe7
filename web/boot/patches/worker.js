// Pyodide in the lab's worker. It starts from files that the page hands over, and is then confined.

const MOST_MEMORY = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

// These give access to a network, to the site's stored data, or to a new scope that has both.
const TAKEN_AWAY = `fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource
  importScripts caches indexedDB cookieStore BroadcastChannel Worker SharedWorker
  webkitRequestFileSystem webkitRequestFileSystemSync`.split(/\s+/);
const TAKEN_FROM_NAVIGATOR = ["storage", "storageBuckets", "locks", "serviceWorker"];

/** `snapshot` is the result of `takeSnapshot` in another worker, or undefined for a first start. */
export async function startPyodide({ loader, glue, wasm, library, indexURL, lockFile }, snapshot) {
  self.fetch = async () => new Response(library); // the response for the .wasm is never read
  WebAssembly.instantiateStreaming = async (_, imports) => {
    // Pyodide would hang on an error here.
    const instance = await WebAssembly.instantiate(wasm, imports).catch(reportError);
    if (snapshot) makeRoom(instance.exports.memory, snapshot.byteLength);
    return { module: wasm, instance };
  };
  const { loadPyodide } = await import(loader);
  return loadPyodide({
    indexURL,
    lockFileContents: lockFile,
    createPyodideModule: (await import(glue)).default,
    jsglobals: { Object }, // what `import js` gives. Pyodide's own Python needs this much.
    env: { PYTHONHASHSEED: "0" }, // a set of strings then has the same order at every visit
    stdout() {},
    stderr() {},
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
}

/** Pyodide copies a snapshot into its memory without checking that the memory is large enough. */
function makeRoom(memory, bytes) {
  const missing = bytes - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
}

/** A copy of Python's memory. Python must hold no JavaScript object, so collect garbage first. */
export function takeSnapshot(pyodide) {
  pyodide.runPython("import gc; gc.collect(); gc.freeze()");
  return pyodide.makeMemorySnapshot();
}

/** Take away the network and the site's storage, and limit the memory. */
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
