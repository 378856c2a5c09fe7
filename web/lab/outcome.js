// The panel that shows what a job printed and found.

import { $, draw } from "./draw.js";
import { preparePython, setState } from "./jobs.js";
import { chosenRules } from "./rules.js";

const introduction = [...$("result").children];
let rulesShown = null;

/** Start a job. The previous result stays, dimmed, until there is a new one. */
export function begin(status = "Starting…") {
  preparePython(); // in case the rules were changed during the previous job
  setState("running", status);
  for (const old of $("result").querySelectorAll("#lab-score, #lab-error, #lab-check")) {
    old.removeAttribute("id");
  }
  clearPrinted();
}

/** Show the panel as it was before the first run. */
export function reset() {
  clearPrinted();
  show([]);
  $("result").append(...introduction);
}

function clearPrinted() {
  $("printed").hidden = true;
  $("question").hidden = true;
  $("lab-output").replaceChildren();
}

export function print(text) {
  $("printed").hidden = false;
  $("lab-output").append(text);
}

/** Give `rules` if the result depends on them. It is then marked as stale when they change. */
export function show(markup, rules = null) {
  rulesShown = rules;
  $("result").replaceChildren(...markup.map(draw));
  showIfStale();
}

export function showIfStale() {
  $("stale").hidden = rulesShown === null || rulesShown === chosenRules();
}

/** End a job. `summary` is for a screen reader, or for a screen too narrow to show the panel. */
export function finish(summary) {
  setState("ready", draw(["span", { class: "summary" }, summary]));
}

/** Scroll to the panel if little of it is on screen, unless that would hide what is being typed. */
export function bringIntoSight() {
  const panel = $("outcome").getBoundingClientRect();
  const isBesideEditor = panel.left >= $("editor").getBoundingClientRect().right;
  if (!isBesideEditor && $("editor").contains(document.activeElement)) return;
  const isBelow = panel.top > innerHeight * 0.6 && panel.bottom > innerHeight;
  if (isBelow || panel.top < 0) $("outcome").scrollIntoView();
}

/**
 * The reply for a job that was ended. `loop` is the line of a loop that went round very often, and
 * `progress` is the reply that the job had got as far as.
 */
export function unfinishedReply(cause, { loop, progress } = {}) {
  let summary = cause;
  if (cause.startsWith("Stopped")) {
    summary += loop
      ? ` The loop on line ${loop} may never end.`
      : " If the code would not end, look for a loop that never finishes.";
  }
  const fault = ["div", { id: "lab-error", class: "fault" }, ["p", {}, summary]];
  if (loop) fault.push(["button", { "data-line": loop }, `Go to line ${loop}`]);
  const shown = [...(progress?.shown ?? []), fault];
  return { summary, shown, passed: progress?.passed ?? [], line: loop };
}
