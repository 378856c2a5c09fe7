// Makes the browser's Back button go one step back in the game. It closes the top dialog, or else
// leaves practice or a drill. With nothing to go back from, it leaves the site.
//
// A history entry is added when each step is taken. It cannot be added later, in response to Back,
// because Chromium skips entries that were added without a user's action. An entry is not removed
// when its dialog closes, because `history.back()` is slow and could undo what the player does next.

const root = document.documentElement;

let entryNumber; // of the current history entry, counting from 0 for the first on this page
let address; // as it was when the game last changed

export function followBack() {
  numberEntry(history.state?.step ?? 0);
  new MutationObserver(addEntries).observe(document, {
    subtree: true,
    attributeFilter: ["open", "data-state", "data-back"],
  });
  addEventListener("hashchange", addEntries);
  addEventListener("popstate", onPopState);
}

function openDialogs() {
  return [...document.querySelectorAll("dialog[open]")];
}

/** How many times Back can be pressed within the game. Python sets `data-back`. */
function stepsBack() {
  const isRunning = !["loading", "failed"].includes(root.dataset.state);
  const modes = isRunning ? Number(root.dataset.back ?? 0) : 0;
  return openDialogs().length + modes;
}

function numberEntry(number) {
  entryNumber = number;
  history.replaceState({ ...history.state, step: number }, "");
}

/** Makes sure that there is a history entry for each step. */
function addEntries() {
  address = location.href;
  while (entryNumber < stepsBack()) {
    entryNumber += 1;
    history.pushState({ step: entryNumber }, "");
  }
}

function onPopState({ state }) {
  if (state?.step === undefined) {
    numberEntry(entryNumber + 1); // the browser made this entry, for a link that was pasted
    return;
  }
  const isBack = state.step < entryNumber;
  entryNumber = state.step;
  if (!isBack) return;

  history.replaceState(state, "", address); // the older entry may hold a link that has been used
  if (openDialogs().length > 0) {
    openDialogs().pop().close();
  } else if (stepsBack() > 0) {
    dispatchEvent(new Event("blackjack:back"));
  } else {
    history.back(); // skip an entry that is left over, or leave the site
  }
}
