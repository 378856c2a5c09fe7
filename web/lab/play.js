// Play. A worker cannot wait for `input()`, so each answer runs the game again from the top, with
// the same chance and all the answers so far.

import { course } from "./choices.js";
import { editor } from "./code.js";
import { $, onClick } from "./draw.js";
import { ask, isFree, setState } from "./jobs.js";
import * as outcome from "./outcome.js";

let game;

async function playOn() {
  let printed = "";
  const onNews = (_, text) => {
    printed += text;
    outcome.print(text);
  };
  let answer = await ask("play", game, { onNews });
  if (answer.cause) answer = outcome.cutShort(answer.cause);
  editor.mark(editor.code === game.code && answer.line);
  outcome.show(answer.shown ?? []);
  outcome.finish(["span", { class: "unseen" }, printed + (answer.said ?? "")]);
  $("lab-output").scrollTop = $("lab-output").scrollHeight;
  if (!answer.asks && document.activeElement === $("answer")) $("outcome").focus();
  $("question").hidden = !answer.asks;
  if (answer.asks && !$("editor").contains(document.activeElement)) $("answer").focus();
}

export function wirePlay() {
  $("play").hidden = course.name !== "build";
  onClick("play", () => {
    if (!isFree()) return;
    game = { code: editor.code, seed: Math.floor(Math.random() * 2 ** 32), answers: [] };
    outcome.begin();
    playOn().then(outcome.bringIntoSight);
  });
  $("question").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!isFree()) return;
    game.answers.push($("answer").value);
    outcome.print(`${$("answer").value}\n`);
    $("answer").value = "";
    setState("running", "Playing…");
    playOn();
  });
}
