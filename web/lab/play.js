// Play. A worker cannot wait for `input()`, so each answer restarts the game in a new Python, with
// the same random seed and all the answers so far.

import { editor } from "./code.js";
import { $, onClick } from "./draw.js";
import { isFree, runJob, setState } from "./jobs.js";
import * as outcome from "./outcome.js";

let game;

function startGame() {
  if (!isFree()) return;
  game = { code: editor.code, seed: Math.floor(Math.random() * 2 ** 32), answers: [] };
  outcome.begin();
  playToNextQuestion().then(outcome.bringIntoSight);
}

function answer(event) {
  event.preventDefault();
  if (!isFree()) return;
  game.answers.push($("answer").value);
  outcome.print(`${$("answer").value}\n`);
  $("answer").value = "";
  setState("running", "Playing…");
  playToNextQuestion();
}

async function playToNextQuestion() {
  let printed = "";
  const onNews = (_, text) => {
    printed += text;
    outcome.print(text);
  };
  let reply = await runJob("play", game, { onNews });
  if (reply.cause) reply = outcome.unfinishedReply(reply.cause);

  editor.markLine(editor.code === game.code ? reply.line : null);
  outcome.show(reply.shown ?? []);
  outcome.finish(["span", { class: "unseen" }, printed + (reply.summary ?? "")]);
  $("lab-output").scrollTop = $("lab-output").scrollHeight;
  if (!reply.asks && document.activeElement === $("answer")) $("outcome").focus();
  $("question").hidden = !reply.asks;
  if (reply.asks && !$("editor").contains(document.activeElement)) {
    $("answer").focus();
    $("question").scrollIntoView({ block: "nearest" }); // the growing output pushes it down
  }
}

export function wirePlay() {
  if (!$("play")) return; // the strategy course has no Play
  onClick("play", startGame);
  $("question").addEventListener("submit", answer);
}
