// Opens How to play, and closes any dialog. This is not in Python because How to play must work
// while Python loads, and after it has failed.

import { followBack } from "./back.js";

export function wireDialogs() {
  addEventListener("click", ({ target }) => {
    const action = target.closest("[data-do]")?.dataset.do;
    if (action === "help") openHelp();
    // Selecting text by dragging out of a dialog also ends in a click on its backdrop.
    const isOnBackdrop = target.matches("dialog") && getSelection().isCollapsed;
    if (action === "close" || isOnBackdrop) target.closest("dialog").close();
  });
  addEventListener("blackjack:language", copySteps);
  followBack();
}

function openHelp() {
  copySteps();
  document.getElementById("help-dialog").showModal();
}

/** How to play begins with the three steps that a newcomer sees on the table. */
function copySteps() {
  const steps = document.querySelector("#primer .steps").cloneNode(true);
  document.getElementById("help-steps").replaceChildren(steps);
}
