// The table's keys. They are here and not in Python because they work while it loads.

const root = document.documentElement;
const PRESSES = { d: "deal", h: "hit", s: "stand", n: "next", t: "train", r: "read", "?": "hint" };

/** The name of the press that a keydown means, or "" if it means none. */
export function pressOfKey({ key = "", code, target, ctrlKey, metaKey, altKey, isComposing }) {
  const isTaken = ctrlKey || metaKey || altKey || isComposing || root.dataset.keys === "off";
  if (isTaken || target.closest("input, textarea") || document.querySelector("dialog[open]")) {
    return "";
  }
  // A layout with no Latin letters goes by where the key is; any other goes by its letter.
  const isOtherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const letter = isOtherScript ? code.replace(/^Key/, "") : key.replace("؟", "?");
  if (target.matches("select") && /^t$/i.test(key)) return ""; // there it chooses Thirteen
  return PRESSES[letter.toLowerCase()] ?? "";
}

/** The styles hide key letters on a touch screen, until it turns out to have a keyboard. */
export function noticeKeyboard() {
  addEventListener("keydown", ({ target }) => {
    if (!target.closest("input, textarea")) root.dataset.keyboard = "";
  });
}
