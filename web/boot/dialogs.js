// What dialogs do without Python, as How to play can be read while it loads or if it never does.

const top = () => [...document.querySelectorAll("dialog[open]")].pop();

export function wireDialogs() {
  addEventListener("click", ({ target }) => {
    const intent = target.closest("[data-do]")?.dataset.do;
    if (intent === "help") openHelp();
    const onBackdrop = target.matches("dialog") && getSelection().isCollapsed;
    if (intent === "close" || onBackdrop) target.closest("dialog").close();
  });
  letBackClose();
}

function openHelp() {
  const steps = document.querySelector("#primer .steps").cloneNode(true);
  document.getElementById("help-steps").replaceChildren(steps);
  document.getElementById("help-dialog").showModal();
}

/**
 * Opening a dialog adds one step to the history, for Back to take. Closing it another way leaves
 * the step there, because going back is slow and could undo whatever the player does next.
 */
function letBackClose() {
  let address;
  const addStep = () => {
    address = location.href;
    if (!top() || history.state?.overDialog) return;
    history.replaceState({ underDialog: true }, "");
    history.pushState({ overDialog: true }, "");
  };
  // The table is watched too, since its link leaves the address when the round ends.
  const changes = { subtree: true, attributeFilter: ["open", "data-state"] };
  new MutationObserver(addStep).observe(document, changes);

  addEventListener("popstate", ({ state }) => {
    if (!state?.underDialog) return;
    history.replaceState(null, "", address); // and not a link that has been used up since
    if (top()) top().close();
    else history.back(); // nothing to close, so the player means to leave
  });
}
