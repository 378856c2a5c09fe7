// The lab's page. This file connects the parts, and has the Run button.

import { offline } from "../boot/offline.js";
import { wireClassroom } from "./classroom.js";
import { editor, saveToFile, wireCode } from "./code.js";
import { course } from "./course.js";
import { $, onClick } from "./draw.js";
import { files, isFree, preparePython, runJob, setState, stop } from "./jobs.js";
import * as outcome from "./outcome.js";
import { wirePlay } from "./play.js";
import { chosenRules, wireRules } from "./rules.js";
import { chooseStep, stepsForRequest, tick, wireSteps } from "./steps.js";

let last = null; // the previous result, which Python compares with the next

// Some servers give this page for `lab` as well as `lab/`, and then no relative address works.
if (location.pathname.endsWith("/lab")) location.replace(`lab/${location.hash}`);

setState("loading", "Loading Python…");
wireSteps();
wireRules(() => {
  outcome.showIfStale();
  preparePython();
});
wireCode();
wireClassroom();
wirePlay();
wireButtons();
wireKeys();
preparePython();
files.then(keepOffline, () => {});

async function run() {
  if (!isFree()) return;
  outcome.begin();
  const request = { code: editor.code, rules: chosenRules(), ...stepsForRequest(), last };
  const news = {}; // the latest of each kind
  const onNews = (kind, value) => {
    if (kind === "output") outcome.print(value);
    else news[kind] = value;
  };
  let reply = await runJob(course.name, request, { onNews });
  if (reply.cause) reply = outcome.unfinishedReply(reply.cause, news);

  last = reply.last ?? last;
  if (reply.passed) tick(reply.passed);
  editor.markLine(editor.code === request.code ? reply.line : null);
  outcome.show(reply.shown, reply.last ? request.rules : null);
  outcome.finish(reply.summary);
  outcome.bringIntoSight();
}

function wireButtons() {
  onClick("run", run);
  onClick("stop", stop);
  onClick("result", ({ target: { dataset } }) => {
    if (dataset.line) editor.goTo(Number(dataset.line));
    if (dataset.next) chooseStep(dataset.next).focus();
  });
  onClick("retry", () => location.reload());
  onClick("update", () => offline.switchRelease());
}

function wireKeys() {
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
    // On a keyboard for another alphabet, the key in the place of S gives another letter.
    const isS = /^[a-z]$/i.test(event.key)
      ? event.key.toLowerCase() === "s"
      : event.code === "KeyS";
    const isOnLink = event.target.closest?.("a"); // where Ctrl+Enter opens a new tab
    if (isS) {
      event.preventDefault();
      if (!event.repeat) saveToFile();
    } else if (event.key === "Enter" && !isOnLink) {
      event.preventDefault();
      if (!event.repeat) run();
    }
  });
}

function keepOffline() {
  if (DEV_BUILD) return;
  addEventListener("blackjack:update", () => ($("update").hidden = false));
  offline.prepare();
}
