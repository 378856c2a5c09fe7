// Python's jobs, one at a time: the page's state, the time limit, Stop, and a new Python after it.

import { chosenRules, course } from "./choices.js";
import { $ } from "./draw.js";
import { Ended, fetchPython, Python } from "./python.js";

const LIMIT_SECONDS = 30;
export const MOST_FILE_BYTES = 2 ** 20; // more than Python takes, so that it can say why

// Python cannot say these itself, as it has been ended.
export const STOPPED = "Stopped.";
const TOO_LONG = `Stopped at the time limit of ${LIMIT_SECONDS} s.`;
const TOO_DEEP =
  "The calls went too deep. A function that calls itself needs a case in which it does not.";
const CRASHED = "The code ended Python itself.";

const root = document.documentElement;
export const files = fetchPython();
let python, limit, listen;

export const isFree = () => $("run").getAttribute("aria-disabled") !== "true";

export function setState(state, status) {
  if (root.dataset.state === "failed") return;
  root.dataset.state = state;
  $("status").replaceChildren(status);
  for (const button of document.querySelectorAll("[data-runs]")) {
    button.setAttribute("aria-disabled", state === "running" || state === "failed");
  }
  $("stop").setAttribute("aria-disabled", state !== "running");
}

/** Starts a new Python. A job meanwhile waits for it. */
export function startPython() {
  python?.end();
  python = new Python(files, onMessage);
  python.ready.then(() => root.dataset.state === "loading" && setState("ready", ""), fail);
  prepare();
}

function fail(error) {
  if (error instanceof Ended) return;
  setState("failed", "");
  $("failure-text").textContent = `The lab could not start. ${error.message}`;
}

export function prepare() {
  // A run will meet any fault, and tell it.
  python.ask("prepare", [course.name, chosenRules()]).catch(() => {});
}

function onMessage(kind, value) {
  if (kind !== "status") return listen(kind, value);
  $("status").textContent = value;
  restartTimeLimit(); // the lab's own solving does not count against the student
}

function restartTimeLimit() {
  clearTimeout(limit);
  limit = setTimeout(() => python.end(new Ended(TOO_LONG)), LIMIT_SECONDS * 1000);
}

/**
 * The answer to a job of lab.py, or else the `cause` of its ending with none.
 * `onNews(kind, value)` gets what it posts. `folder` is the files that it needs, by path.
 */
export async function ask(job, request, { onNews = () => {}, folder } = {}) {
  if (python.isEnded) startPython();
  listen = onNews;
  let answer;
  try {
    if (folder && python.folder !== folder) await python.ask("store", (python.folder = folder));
    await python.ready;
    restartTimeLimit();
    answer = await python.ask("answer", [job, request]);
  } catch (error) {
    const isTooDeep = /call stack|too much recursion/i.test(error.message);
    const cause = error instanceof Ended ? error.message : isTooDeep ? TOO_DEEP : CRASHED;
    answer = { cause, restart: true };
  }
  clearTimeout(limit);
  if (answer.restart && root.dataset.state !== "failed") startPython();
  return answer;
}

export function stop() {
  if (root.dataset.state === "running") python.end(new Ended(STOPPED));
}

/** A file's `code`, or an `error`. During a run a second Python reads it, so as not to wait. */
export async function readFile(file) {
  const reader = isFree() && !python.isEnded ? python : new Python(files);
  const isSpare = reader !== python;
  try {
    const bytes = [...new Uint8Array(await file.arrayBuffer())];
    return await reader.ask("answer", ["open", { bytes }]);
  } catch {
    return { error: "It could not be read. Try again." };
  } finally {
    if (isSpare) reader.end();
  }
}
