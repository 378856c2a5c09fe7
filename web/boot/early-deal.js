// While Python loads, Deal is the only button of the table that is lit. A press on it is noted
// here, and web/start_up.py acts on it.

/** Listens until `signal` is aborted. Sets `page.earlyDeal` to "click" or "key". */
export function noteEarlyDeal(page, signal) {
  const note = (how) => {
    page.earlyDeal ||= how;
    document.getElementById("deal")?.setAttribute("aria-disabled", "true");
  };
  const onClick = ({ target }) => {
    if (target.closest("#deal")) note("click");
  };
  const onKey = ({ key, target, ctrlKey, metaKey, altKey }) => {
    const isForTheTable = !(ctrlKey || metaKey || altKey || target.closest("dialog"));
    if (isForTheTable && (key === "d" || key === "D")) note("key");
  };
  addEventListener("click", onClick, { signal });
  addEventListener("keydown", onKey, { signal });
}
