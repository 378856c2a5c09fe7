// Starts all the large downloads at once, counts their bytes, and checks that each is complete.

import { trLater } from "./language.js";
import { StartError } from "./screen.js";

const STALL_SECONDS = 20; // with no byte arriving
const START_SECONDS = 40; // from the last byte until Python is up
const PROGRESS_MILLISECONDS = 400; // painting it more often would slow the start
const SOON_MILLISECONDS = 1000; // WebAssembly that compiles this soon is not counted

const absolute = (path) => new URL(path, location.href).href;

/** Compiles, parses or unpacks a file, according to its type. */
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
    // A dropped connection ends the count, and the caller then finds that the file is short.
    const { done, value } = await reader.read().catch(() => ({ done: true }));
    if (done) return count;
    onBytes(value.length);
    count += value.length;
  }
}

/**
 * Downloads the files in `sizes`, which gives each path's expected number of bytes. It returns:
 *
 * - `done`, a promise that rejects with a StartError if any download fails.
 * - `take(path)`, a promise of one complete file. That is the module of a .wasm, the value of a
 *   .json, and otherwise a Response.
 * - `fetch`, which uses `take` where it can, so that Pyodide and PyScript download nothing twice.
 * - `stop()`, to be called once the game has started.
 */
export function downloadAll(sizes, { onProgress, onStall }) {
  const realFetch = fetch.bind(window);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const responses = new Map();
  const unfinished = new Set(Object.keys(sizes));
  let received = 0;
  let shownAt = performance.now();

  // This counts ticks and does not read the clock, so that a sleeping tab is not taken for a stall.
  let quietSeconds = 0;
  const watchdog = setInterval(() => {
    quietSeconds += 1;
    const [file] = unfinished;
    if (file && quietSeconds >= STALL_SECONDS) {
      const message = trLater("The download of {file} has stalled. Check your connection.");
      onStall(new StartError(message, { file }));
    } else if (quietSeconds >= START_SECONDS) {
      onStall(new StartError(trLater("Python was downloaded, but did not start.")));
    }
  }, 1000);

  function arrived(bytes) {
    received += bytes;
    quietSeconds = 0;
    if (received >= total || performance.now() - shownAt > PROGRESS_MILLISECONDS) {
      shownAt = performance.now();
      onProgress(Math.min(received / total, 1));
    }
  }

  async function download(path) {
    const size = sizes[path];
    const fault = (message, details) =>
      new StartError(message, { file: path, paths: [path], ...details });
    // If the download fails this promise stays pending, so that only `done` reports the failure.
    let handOver;
    responses.set(absolute(path), new Promise((resolve) => (handOver = resolve)));

    const response = await realFetch(path).catch(() => {
      throw fault(trLater("The file {file} could not be downloaded. Check your connection."));
    });
    if (!response.ok) {
      const missing = trLater("The file {file} is missing: the server answered {answer}.");
      throw fault(missing, { answer: response.status });
    }
    const type = response.headers.get("content-type");
    const isWasm = path.endsWith(".wasm");
    if (isWasm && type !== "application/wasm") {
      const wrongType = trLater(
        "The file {file} has the wrong type: the server sent {answer}, not application/wasm.",
      );
      throw fault(wrongType, { answer: type ?? "?" });
    }

    const copy = response.clone();
    // Compiling and unpacking go on as the bytes arrive.
    const prepared = prepare(path, response);
    prepared.catch(() => {}); // a short file is the better explanation, so that is checked first
    // WebAssembly that compiles must be complete. Counting is slow, so a quick download skips it.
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
    handOver(await prepared.catch((error) => Promise.reject(fault(unusable, { error }))));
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
