// Helpers for localStorage. `load` and `save` do not throw if it is full or blocked.

/** The stored text, or null. */
export function load(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Stores a text, and returns whether that worked. */
export function save(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function storageKeys(start) {
  return Object.keys(localStorage).filter((key) => key.startsWith(start));
}

/** Whether the game has never stored anything in this browser. */
export function isNewcomer() {
  try {
    return storageKeys("simple-blackjack:").length === 0;
  } catch {
    return false; // site data is blocked, so there is no way to tell
  }
}
