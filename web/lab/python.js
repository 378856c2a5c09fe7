// The page's side of the workers. Each Python does one job and is then ended, so that nothing which
// a student's code changes can reach a later run.

/** The error with which the page ends a Python on purpose. */
export class Ended extends Error {}

/** One Python, in a worker of its own. */
class Python {
  #worker;
  #isEnded = false;
  #reject;
  #ended = new Promise((_, reject) => (this.#reject = reject));

  /** `files` is the promise of `downloadPython`. `snapshot` is the promise of a Blob, if any. */
  constructor(files, snapshot) {
    this.ready = this.#start(files, snapshot);
    this.ready.catch(() => {}); // a spare may be ended before anyone has waited for it
  }

  /** Send a message to worker.js, and wait for its reply. `onNews(kind, value)` gets the rest. */
  async ask(kind, value, onNews) {
    await this.ready;
    return this.#send(kind, value, onNews);
  }

  /** Anything that is waiting for this Python is rejected with the cause. */
  end(cause = new Ended()) {
    this.#isEnded = true;
    this.#reject(cause);
    this.#worker?.terminate();
  }

  async #start(filesToCome, snapshotToCome) {
    const [files, snapshot] = await this.#unlessEnded(Promise.all([filesToCome, snapshotToCome]));
    // Only a worker made from a blob, as this is, is bound by the page's Content Security Policy.
    this.#worker = new Worker(files.worker, { type: "module" });
    this.#worker.onerror = (event) => this.end(new Error(event.message));
    await this.#send("start", { files, snapshot });
  }

  #send(kind, value, onNews) {
    const reply = new Promise((resolve) => {
      this.#worker.onmessage = ({ data: [kind, value] }) => {
        if (this.#isEnded) return;
        if (kind === "reply") resolve(value);
        else if (kind === "crash") this.end(new Error(value));
        else onNews?.(kind, value);
      };
    });
    this.#worker.postMessage([kind, value]);
    return this.#unlessEnded(reply);
  }

  #unlessEnded(promise) {
    return Promise.race([this.#ended, promise]);
  }
}

/**
 * A supply of new Pythons for one course and one set of rules.
 *
 * Starting Python and solving the game take seconds. So a first Python does both, and the others
 * start from a snapshot of its memory. One of them is always kept ready for the next job.
 */
export class PythonSupply {
  #files;
  #first;
  #spare;

  constructor(files, course, rules, onNews) {
    this.rules = rules;
    this.#files = files;
    this.#first = new Python(files);
    /** Resolves when Python is known to work in this browser. */
    this.started = this.#first.ready;
    /** Resolves when jobs no longer have to wait for the first Python. */
    this.snapshot = this.#first.ask("snapshot", { course, rules }, onNews).then((bytes) => {
      this.#first.end();
      return new Blob([bytes]); // unlike its bytes, a Blob is not copied when it is sent
    });
    this.#spare = new Python(files, this.snapshot);
  }

  take() {
    const python = this.#spare;
    this.#spare = new Python(this.#files, this.snapshot);
    return python;
  }

  close() {
    this.#first.end();
    this.#spare.end();
  }
}
