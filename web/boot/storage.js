// localStorage. `load` and `save` are for what can be done without, so they never throw.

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

export function isNewcomer() {
  try {
    return storageKeys("simple-blackjack:").length === 0;
  } catch {
    return false; // site data is blocked, so there is no way to tell
  }
}
