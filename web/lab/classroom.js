// Marking a class. Each of the teacher's files runs in a Python of its own, several at a time.

import { course } from "./course.js";
import { $, download, onClick } from "./draw.js";
import { isFree, runJob, STOPPED } from "./jobs.js";
import * as outcome from "./outcome.js";
import { chosenRules } from "./rules.js";

// Some browsers overstate the number of cores, and each Python needs about 100 MB.
const AT_ONCE = Math.min(navigator.hardwareConcurrency ?? 2, 4);
const TABLE_INTERVAL = 2000; // in ms, because the table needs a Python too

let csv;

async function markClass(files) {
  outcome.begin("Looking for programs…");
  outcome.show([]); // an earlier class's table could be taken for this one's
  const task = { course: course.name, rules: chosenRules() };
  const chosen = new Map(files.map((file) => [file.webkitRelativePath || file.name, file]));

  // Python first sees only the names, so the thousands of files in a .venv are never sent or read.
  const namesOnly = new Map([...chosen.keys()].map((path) => [path, null]));
  const selected = await runJob("select", task, { folder: namesOnly });
  if (!selected.paths) return giveUp(selected);
  const folder = new Map(selected.paths.map((path) => [path, chosen.get(path)]));
  const listed = await runJob("list", task, { folder });
  if (!listed.paths) return giveUp(listed);

  const marking = new Marking(task, folder, listed.paths);
  await marking.run();
  outcome.finish("");
  const count = `Marked ${marking.shown} of ${listed.paths.length}.`;
  $("status").textContent = marking.shown < listed.paths.length ? `Stopped. ${count}` : count;
}

function giveUp({ shown, summary, cause }) {
  const unreadable = "The files could not be read. Choose them again.";
  if (shown) outcome.show(shown);
  outcome.finish(summary ?? (cause === STOPPED ? STOPPED : unreadable));
}

class Marking {
  shown = 0; // the number of rows in the table
  #task;
  #folder;
  #paths;
  #waiting;
  #marks = new Map(); // by path
  #nextTableAt = 0;

  constructor(task, folder, paths) {
    this.#task = task;
    this.#folder = folder;
    this.#paths = paths;
    this.#waiting = [...paths];
  }

  async run() {
    this.#showProgress();
    await Promise.all(Array.from({ length: AT_ONCE }, () => this.#markUntilDone()));
    // A double click on Stop must not lose the marks, so the last table is tried again.
    let reply;
    do reply = await this.#showTable();
    while (reply?.cause === STOPPED);
  }

  async #markUntilDone() {
    while (this.#waiting.length > 0) {
      await this.#mark(this.#waiting.shift());
      if (this.#waiting.length > 0 && performance.now() >= this.#nextTableAt) {
        this.#nextTableAt = performance.now() + TABLE_INTERVAL;
        await this.#showTable();
      }
    }
  }

  async #mark(path) {
    let progress = {};
    const options = { folder: this.#folder, onNews: (_, value) => (progress = value) };
    const { mark, cause } = await this.#runJob("mark", { path }, options);
    if (cause === STOPPED) return;
    this.#marks.set(path, mark ?? { file: path, cause, progress });
    this.#showProgress();
  }

  async #showTable() {
    const marks = this.#paths.map((path) => this.#marks.get(path)).filter(Boolean);
    if (marks.length === this.shown) return;
    const reply = await this.#runJob("table", { marks });
    if (!reply.cause && marks.length > this.shown) {
      outcome.show(reply.shown, this.#task.rules);
      if (this.shown === 0) outcome.bringIntoSight();
      csv = reply.csv;
      this.shown = marks.length;
    }
    return reply;
  }

  async #runJob(job, request, options) {
    const reply = await runJob(job, { ...this.#task, ...request }, options);
    if (reply.cause === STOPPED) this.#waiting = [];
    return reply;
  }

  #showProgress() {
    $("status").textContent = `Marking: ${this.#marks.size} of ${this.#paths.length} done…`;
  }
}

export function wireClassroom() {
  for (const kind of ["files", "folder"]) {
    onClick(`choose-${kind}`, () => isFree() && $(`class-${kind}`).click());
    $(`class-${kind}`).addEventListener("change", async ({ target }) => {
      if (target.files.length && isFree()) await markClass([...target.files]);
      target.value = ""; // so that the same files can be chosen again
    });
  }
  onClick("result", ({ target }) => {
    if ("csv" in target.dataset) download("marks.csv", csv, "text/csv");
  });
}
