// Running the jobs of lab.py: the page's state, the time limit, and Stop.

import { course } from "./course.js";
import { downloadPython } from "./download.js";
import { $ } from "./draw.js";
import { Ended, PythonSupply } from "./python.js";
import { chosenRules } from "./rules.js";

const LIMIT_SECONDS = 30;

// Python cannot report these itself, because it has been ended.
export const STOPPED = "Stopped.";
const TOO_LONG = `Stopped at the time limit of ${LIMIT_SECONDS} s.`;
const TOO_DEEP =
  "The calls went too deep. A function that calls itself needs a case in which it does not.";
const CRASHED = "Python ended unexpectedly.";

const root = document.documentElement;
const working = new Set(); // the Pythons that have a job
let supply;

export const files = downloadPython();

/** Whether a job may start. One that starts while Python is loading waits for it. */
export const isFree = () => ["loading", "ready"].includes(root.dataset.state);

export function setState(state, status) {
  if (root.dataset.state === "failed") return;
  root.dataset.state = state;
  $("status").replaceChildren(status);
  for (const button of document.querySelectorAll("[data-runs]")) {
    button.setAttribute("aria-disabled", !isFree());
  }
  $("stop").setAttribute("aria-disabled", state !== "running");
}

/** Get Python ready for the chosen rules. A job that is under way keeps the rules that it has. */
export function preparePython() {
  if (!isFree() || supply?.rules === chosenRules()) return;
  supply?.close();
  supply = new PythonSupply(files, course.name, chosenRules(), (_, status) => {
    if (root.dataset.state === "running") $("status").textContent = status;
  });
  supply.started.then(() => root.dataset.state === "loading" && setState("ready", ""), fail);
  supply.snapshot.catch(fail);
}

function fail(error) {
  if (error instanceof Ended) return;
  setState("failed", "");
  $("failure-text").textContent = `The lab could not start. ${error.message}`;
}

/**
 * Run a job in a new Python. Returns its reply, or `{ cause }` if it ended without one.
 * `onNews(kind, value)` gets what the job posts, and `folder` maps paths to the files that it needs.
 */
export async function runJob(job, request, { onNews, folder } = {}) {
  const python = supply.take();
  working.add(python);
  let timer;
  try {
    await python.ready; // the lab's own preparation does not count towards the time limit
    timer = setTimeout(() => python.end(new Ended(TOO_LONG)), LIMIT_SECONDS * 1000);
    return await python.ask("job", { job, request, folder }, (kind, value) => {
      if (kind === "status") $("status").textContent = value;
      else onNews?.(kind, value);
    });
  } catch (error) {
    return { cause: causeOf(error) };
  } finally {
    clearTimeout(timer);
    working.delete(python);
    python.end();
  }
}

function causeOf(error) {
  if (error instanceof Ended) return error.message || STOPPED;
  return /call stack|too much recursion/i.test(error.message) ? TOO_DEEP : CRASHED;
}

export function stop() {
  if (root.dataset.state !== "running") return;
  for (const python of working) python.end(new Ended(STOPPED));
}
