/** The rules can be read while Python loads, and if it never does. */
export function wireDialogs() {
  addEventListener("click", ({ target, detail }) => {
    if (detail === 2) return; // the second half of a double click
    const intent = target.closest("[data-do]")?.dataset.do;
    if (intent === "help") document.getElementById("help-dialog").showModal();
    const onBackdrop = target.matches("dialog") && getSelection().isCollapsed;
    if (intent === "close" || onBackdrop) target.closest("dialog").close();
  });
}
