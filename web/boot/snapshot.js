// Shows the player's own table while Python loads. Python saves the snapshot (see render.py), and
// this only paints it: it knows no rules, and puts stored text into the page only as text.

import { showCard } from "./cards.js";
import { turnOff } from "./early.js";
import { storageKeys } from "./storage.js";

const PREFIX = "simple-blackjack:";
const VERSION = 1;
const ATTRIBUTE = /^(data-(?!state$)[a-z]+|aria-(disabled|label)|hidden|disabled)$/;
const IMAGE = /^(back|([AJQK1-9]|1[0-3])[CDHS])$/;
const LINK = /#.|[?&](seed|cards|rules|drill|daily)\b/i;
export const SNAPSHOT_KEY = `${PREFIX}picture`; // as earlier releases stored it

const root = document.documentElement;
const byId = (id) => (id === "root" ? root : document.querySelector(`#app #${CSS.escape(id)}`));

function savedKeys() {
  const keys = storageKeys(PREFIX).filter((key) => key !== SNAPSHOT_KEY);
  return keys.sort();
}

/** A sum over the save and the language, so that a snapshot of an earlier table is never shown. */
function checksum() {
  let sum = 0;
  for (const text of [root.lang, ...savedKeys().map((key) => key + localStorage.getItem(key))]) {
    for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) | 0;
  }
  return sum;
}

/** Stores the snapshot. `json` is "" where there should be none. */
export function saveSnapshot(json) {
  try {
    const text = json && `{"version":${VERSION},"of":${checksum()},"picture":${json}}`;
    if (!text) localStorage.removeItem(SNAPSHOT_KEY);
    else if (text !== localStorage.getItem(SNAPSHOT_KEY)) localStorage.setItem(SNAPSHOT_KEY, text);
  } catch {
    // The storage is full or blocked. An older snapshot no longer matches, so it will be ignored.
  }
}

export function isNewcomer() {
  try {
    return !savedKeys().length;
  } catch {
    return false; // site data is blocked, so there is no telling
  }
}

export async function paintSnapshot(page, parsed) {
  if (isNewcomer()) root.dataset.primer = ""; // before the first paint, which would be wasted
  await parsed;
  const isForALink = LINK.test(location.href); // then only the settings still hold
  if (isForALink) turnOff();
  try {
    if (savedKeys().length) byId("tally-text").textContent = "\u00a0";
    const { version, of, picture: snapshot } = JSON.parse(localStorage.getItem(SNAPSHOT_KEY));
    if (version !== VERSION || of !== checksum()) return;
    if (isForALink) return void (root.dataset.keys = snapshot.looks[0].root["data-keys"]);

    // Everything is checked before anything is painted, so a damaged snapshot leaves no trace.
    const updates = [...snapshot.looks, todaysReminders(snapshot.reminders ?? {})].flatMap(
      updatesOf,
    );
    const hands = ["player", "dealer"].map((seat) => handUpdate(seat, snapshot.hands[seat]));
    for (const update of updates) update();
    const isTooSoon = Boolean(page.early); // a press before now was not made on this table
    if (snapshot.table) {
      const turnOn = turnOff();
      const images = await page.cardsReady;
      for (const update of hands) update(images);
      turnOn();
    }
    if (!isTooSoon) page.snapshotTable = String(snapshot.table);
  } catch {
    // There is no snapshot, it is damaged, or site data is blocked.
  }
}

/** Each day's reminders hold until the next day that has some. */
function todaysReminders(byDay) {
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return byDay[Object.keys(byDay).findLast((day) => day <= today)] ?? {};
}

/** A function for each change of a Patch (see render.py). It throws if one is not allowed. */
function updatesOf(patch) {
  return Object.entries(patch).flatMap(([id, parts]) =>
    Object.entries(parts).map(([name, value]) => {
      const node = byId(id);
      if (!node || !(value === null || typeof value === "string")) throw new TypeError(id);
      if (name === "data-state") return () => {};
      if (name === "text" && !node.firstElementChild) return () => (node.textContent = value);
      if (name === "value" && hasOption(node, value)) return () => (node.value = value);
      if (!ATTRIBUTE.test(name)) throw new TypeError(name);
      return () => (value === null ? node.removeAttribute(name) : node.setAttribute(name, value));
    }),
  );
}

const hasOption = ({ options = [] }, value) => [...options].some((it) => it.value === value);

function handUpdate(seat, faces) {
  if (!faces.every(({ image }) => IMAGE.test(image))) throw new TypeError(seat);
  return (images) => {
    const cards = faces.map(({ image, alt, code }, place) => {
      const face = showCard(new Image(), images[image], alt, code);
      const card = Object.assign(document.createElement("div"), { className: "card" });
      card.style.setProperty("--i", place);
      card.append(face);
      return card;
    });
    byId(`${seat}-hand`).style.setProperty("--n", Math.max(cards.length, 2));
    byId(`${seat}-hand`).replaceChildren(...cards);
  };
}
