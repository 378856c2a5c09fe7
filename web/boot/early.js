// Presses that come before Python.

import { showProgress } from "./screen.js";

export function notePresses(page, signal) {
  const note = (intent) => {
    if (!intent || ["help", "close", "hit", "stand", "hint"].includes(intent)) return;
    page.early = intent;
    showProgress();
  };
  const listen = (type, listener) => addEventListener(type, listener, { signal });
  listen("click", ({ target }) => note(target.closest("[data-do]")?.dataset.do));
  listen("keydown", (event) => {
    const taken = event.ctrlKey || event.metaKey || event.altKey || event.target.closest("dialog");
    if (event.key?.toLowerCase() === "d" && !taken) note("deal-key");
  });
  listen("change", ({ target }) => {
    document.documentElement.dataset.rules = page.earlyRules = target.value;
  });
}
