// Starts every big download at once, counts its bytes, and checks that it arrives whole.

import { trLater } from "./language.js";

const STALL_SECONDS = 20; // with no byte arriving
const START_SECONDS = 40; // from the last byte until Python is up
const PROGRESS_MILLISECONDS = 400; // painting it more often would slow the start
const SOON_MILLISECONDS = 1000;

const absolute = (path) => new URL(path, location.href).href;

async function prepare(path, response) {
  if (path.endsWith(".wasm")) return WebAssembly.compileStreaming(response);
  if (path.endsWith(".json")) return response.json();
  if (!path.endsWith(".data")) return response;
  const unpacked = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Response(await unpacked.arrayBuffer());
}

function succeedsSoon(promise) {
  return new Promise((resolve) => {
    promise.then(
      () => resolve(true),
      () => resolve(false),
    );
    setTimeout(resolve, SOON_MILLISECONDS, false);
  });
}

async function countBytes(response, onBytes) {
  const reader = response.body.getReader();
  let count = 0;
  for (;;) {
    const { done, value } = await reader.read().catch(() => ({ done: true }));
    if (done) return count;
    onBytes(value.length);
    count += value.length;
  }
}

/**
 * `sizes` gives each path's true size. `take` hands over a download once it is whole: the module of
 * a .wasm, the value of a .json, or else a response. `fetch` does so too, for Pyodide and PyScript,
 * so that they ask for nothing twice.
 */
export function downloadAll(sizes, { onProgress, onStall }) {
  const realFetch = fetch.bind(window);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const responses = new Map();
  const unfinished = new Set(Object.keys(sizes));
  let received = 0;
  let shownAt = performance.now();

  // Counted in ticks, not by the clock: a sleeping tab or a busy processor is not a stall.
  let quiet = 0;
  const watchdog = setInterval(() => {
    const [path] = unfinished;
    if (++quiet < (path ? STALL_SECONDS : START_SECONDS)) return;
    const stalled = trLater("The download of {file} has stalled. Check your connection.");
    onStall({
      message: path ? stalled : trLater("Python was downloaded, but did not start."),
      file: path,
    });
  }, 1000);

  function arrived(bytes) {
    received += bytes;
    quiet = 0;
    if (received >= total || performance.now() - shownAt > PROGRESS_MILLISECONDS) {
      shownAt = performance.now();
      onProgress(Math.min(received / total, 1));
    }
  }

  async function download(path) {
    const size = sizes[path];
    const fault = (message, answer) => ({ message, file: path, answer, paths: [path] });
    let handOver;
    responses.set(absolute(path), new Promise((resolve) => (handOver = resolve)));

    const response = await realFetch(path).catch(() => {
      throw fault(trLater("The file {file} could not be downloaded. Check your connection."));
    });
    if (!response.ok) {
      const missing = trLater("The file {file} is missing: the server answered {answer}.");
      throw fault(missing, response.status);
    }
    const type = response.headers.get("content-type");
    const isWasm = path.endsWith(".wasm");
    if (isWasm && type !== "application/wasm") {
      const wrongType = trLater(
        "The file {file} has the wrong type: the server sent {answer}, not application/wasm.",
      );
      throw fault(wrongType, type ?? "?");
    }

    const copy = response.clone();
    // Compiling and unpacking go on as the bytes arrive.
    const prepared = prepare(path, response);
    prepared.catch(() => {}); // a short file is the better explanation, so that is checked first
    // WebAssembly that has compiled is whole. Counting it is slow, so a quick download skips that.
    if (isWasm && (await succeedsSoon(prepared))) {
      arrived(size);
    } else {
      const count = await countBytes(copy, arrived);
      if (count < size) throw fault(trLater("The file {file} was cut short."));
      if (count > size) throw fault(trLater("The file {file} is not the right file."));
    }
    unfinished.delete(path);
    const unusable = isWasm
      ? trLater("The file {file} is damaged, or this browser is too old to run it.")
      : trLater("The file {file} is missing or damaged.");
    handOver(await prepared.catch((error) => Promise.reject({ ...fault(unusable), error })));
  }

  const take = (path) => responses.get(absolute(path));
  return {
    done: Promise.all(Object.keys(sizes).map(download)),
    take,
    fetch: (path, options) => take(path) ?? realFetch(path, options),
    stop() {
      clearInterval(watchdog);
      responses.clear();
    },
  };
}
