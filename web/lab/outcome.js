// The panel that shows what a job printed and found.

import { chosenRules } from "./choices.js";
import { $, draw } from "./draw.js";
import { setState } from "./jobs.js";

let rulesShown = null;

/** A job begins. What is on show stays, dimmed, until there is something new. */
export function begin() {
  setState("running", "Starting…");
  for (const old of $("result").querySelectorAll("#lab-score, #lab-error, #lab-check")) {
    old.removeAttribute("id");
  }
  $("printed").hidden = $("question").hidden = true;
  $("lab-output").replaceChildren();
}

export function print(text) {
  $("printed").hidden = false;
  $("lab-output").append(text);
}

/** `rules` are those under which it was found, if they bear on it. */
export function show(markup, rules = null) {
  rulesShown = rules;
  $("result").replaceChildren(...markup.map(draw));
  showIfStale();
}

export function showIfStale() {
  $("stale").hidden = rulesShown === null || rulesShown === chosenRules();
}

/** A job is over. `said` is its gist, for a screen reader or a narrow screen. */
export function finish(said) {
  $("outcome").scrollTop = 0;
  setState("ready", draw(["span", { class: "gist" }, said]));
}

/** In one column the panel is out of sight. Someone who has gone on typing is left in peace. */
export function bringIntoSight() {
  const isBelow = $("outcome").getBoundingClientRect().top > innerHeight / 2;
  if (isBelow && !$("editor").contains(document.activeElement)) $("outcome").scrollIntoView();
}

/** The answer of a job that was ended, from the `line` of a long loop and what it had `found`. */
export function cutShort(cause, line, found = { shown: [] }) {
  const advice = line
    ? ` The loop on line ${line} may never end.`
    : " If the code would not end, look for a loop that never finishes.";
  const said = cause + (cause.startsWith("Stopped") ? advice : "");
  const goTo = line ? [["button", { "data-line": line }, `Go to line ${line}`]] : [];
  const fault = ["div", { id: "lab-error", class: "fault" }, ["p", {}, said], ...goTo];
  return { ...found, said, shown: [...found.shown, fault], line };
}
