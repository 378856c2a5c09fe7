// The page's side of the worker: it starts Python, asks it things, and ends it when need be.
//
// The page fetches every file once and hands it over. So the worker needs no network, and a new one
// can start after Stop even if the site has been updated or has gone.

const absolute = (path) => new URL(path, location.href).href;
const scriptURL = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));

/** The error with which the page ends Python on purpose. */
export class Ended extends Error {}

async function download([name, { url, integrity }]) {
  // A stale or broken copy in the browser's cache must not last past a Retry.
  const get = async (cache) => (await fetch(url, { integrity, cache })).arrayBuffer();
  try {
    return [name, await get("default").catch(() => get("reload"))];
  } catch {
    const file = url.split("/").pop();
    throw new Error(`The file ${file} did not arrive whole. Check your connection.`);
  }
}

export async function fetchPython() {
  if (location.protocol === "file:") throw new Error("It needs a web server: run npm start.");
  if (typeof WebAssembly !== "object") throw new Error("This browser has WebAssembly turned off.");
  const files = Object.fromEntries(await Promise.all(Object.entries(LAB.files).map(download)));
  return {
    ...files,
    ...Object.fromEntries(["loader", "glue", "worker"].map((it) => [it, scriptURL(files[it])])),
    wasm: await WebAssembly.compile(files.wasm),
    indexURL: absolute("./"),
    lockFile: LAB.lockFile,
  };
}

/** One worker. `onMessage(kind, text)` gets the news that lab.py posts. */
export class Python {
  isEnded = false;
  folder; // the files that it has been given to mark
  #reject;
  #ended = new Promise((_, reject) => (this.#reject = reject));
  #waiting = []; // for answers, which come in order
  #worker;

  /** `files` is the promise of `fetchPython`. */
  constructor(files, onMessage) {
    this.ready = this.#unlessEnded(files).then((files) => {
      // Made from a blob, it is bound by the page's Content Security Policy. From a URL it is not.
      this.#worker = new Worker(files.worker, { type: "module" });
      this.#worker.onmessage = ({ data: [kind, value] }) => {
        if (this.isEnded) return;
        if (kind === "answer") this.#waiting.shift()?.(value);
        else if (kind === "crash") this.end(new Error(value));
        else onMessage(kind, value);
      };
      this.#worker.onerror = (event) => this.end(new Error(event.message));
      return this.#send("start", files);
    });
  }

  /** Ask for one of the jobs in worker.js. If Python ends first, it rejects with the cause. */
  async ask(job, value) {
    await this.ready;
    return this.#send(job, value);
  }

  end(cause = new Ended()) {
    this.isEnded = true;
    this.#reject(cause);
    this.#worker?.terminate();
  }

  #send(job, value) {
    this.#worker.postMessage([job, value]);
    return this.#unlessEnded(new Promise((resolve) => this.#waiting.push(resolve)));
  }

  #unlessEnded(promise) {
    return Promise.race([this.#ended, promise]);
  }
}
