// The lab's page: it wires the parts together, and runs the student's code.

import { offline } from "../boot/offline.js";
import * as choices from "./choices.js";
import { wireClassroom } from "./classroom.js";
import { editor, wireCode } from "./code.js";
import { $, onClick } from "./draw.js";
import { ask, files, isFree, prepare, setState, startPython, stop } from "./jobs.js";
import * as outcome from "./outcome.js";
import { wirePlay } from "./play.js";

let last = null; // the last result, for Python to compare the next with

// Some servers give this page for `lab` as well as `lab/`, and then no relative address works.
if (location.pathname.endsWith("/lab")) location.replace(`lab/${location.hash}`);

setState("loading", "Loading Python…");
choices.wireChoices(() => {
  outcome.showIfStale();
  prepare();
});
wireCode();
wireClassroom();
wirePlay();
wireButtons();
startPython();
files.then(keepOffline, () => {});

async function run() {
  if (!isFree()) return;
  outcome.begin();
  const request = { code: editor.code, rules: choices.chosenRules(), ...choices.steps(), last };
  const news = {};
  const onNews = (kind, value) => (kind === "output" ? outcome.print(value) : (news[kind] = value));
  let answer = await ask(choices.course.name, request, { onNews });
  if (answer.cause) answer = outcome.cutShort(answer.cause, news.loop, news.so_far);

  last = answer.last ?? last;
  if (answer.passed) choices.tick(answer.passed);
  editor.mark(editor.code === request.code && answer.line);
  outcome.show(answer.shown, answer.last && request.rules);
  outcome.finish(answer.said);
}

function wireButtons() {
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
    if (event.target.closest?.("a")) return; // there it opens a new tab
    event.preventDefault();
    run();
  });
  onClick("run", () => run().then(outcome.bringIntoSight));
  onClick("stop", stop);
  onClick("result", ({ target: { dataset } }) => {
    if (dataset.line) editor.goTo(+dataset.line);
    if (dataset.next) choices.chooseStep(dataset.next).focus();
  });
  onClick("retry", () => location.reload());
  onClick("update", () => offline.switchRelease());
}

function keepOffline() {
  if (DEV_BUILD) return;
  addEventListener("blackjack:update", () => ($("update").hidden = false));
  offline.prepare();
}
