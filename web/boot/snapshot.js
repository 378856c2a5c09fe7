// Shows the player's own table while Python loads. Python saves the snapshot (see render.py), and
// this only paints it: it knows no rules, and puts stored text into the page only as text.

import { showCard } from "./cards.js";
import { turnOff } from "./early.js";
import { storageKeys } from "./storage.js";

const PREFIX = "simple-blackjack:";
const LINK = /#.|[?&](seed|cards|rules|drill|daily)\b/i;
const SNAPSHOT_KEY = `${PREFIX}picture`;

const root = document.documentElement;
const byId = (id) => (id === "root" ? root : document.getElementById(id));

function savedKeys() {
  const keys = storageKeys(PREFIX).filter((key) => key !== SNAPSHOT_KEY);
  return keys.sort();
}

/** The snapshot is a cache: it holds only for this release, language and save, and undamaged. */
function checksum(json) {
  // The head names the record's copies by their checksum, so they need not be read.
  const keys = savedKeys().filter((key) => !key.startsWith(`${PREFIX}record-`));
  const save = keys.map((key) => key + localStorage.getItem(key));
  let sum = 0;
  for (const text of [JSON.stringify(RELEASE), root.lang, ...save, json]) {
    for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) | 0;
  }
  return String(sum);
}

/** Stores the snapshot. `json` is "" where there should be none. */
export function saveSnapshot(json) {
  try {
    if (json) localStorage.setItem(SNAPSHOT_KEY, `${checksum(json)}\n${json}`);
    else localStorage.removeItem(SNAPSHOT_KEY);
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
    const [sum, json] = localStorage.getItem(SNAPSHOT_KEY).split("\n");
    if (sum !== checksum(json)) return;
    const snapshot = JSON.parse(json);
    if (isForALink) return void (root.dataset.keys = snapshot.patches[0].root["data-keys"]);

    [...snapshot.patches, todaysReminders(snapshot.reminders)].forEach(paint);
    const isTooSoon = Boolean(page.early); // a press before now was not made on this table
    if (snapshot.table) {
      const turnOn = turnOff();
      const images = await page.cardsReady;
      for (const [seat, faces] of Object.entries(snapshot.hands)) paintHand(seat, faces, images);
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

/** As `paint` in table/painter.py, but the state stays "loading". */
function paint(patch) {
  for (const [id, features] of Object.entries(patch)) {
    const node = byId(id);
    for (const [name, value] of Object.entries(features)) {
      if (name === "text") node.textContent = value;
      else if (name === "value") node.value = value;
      else if (value === null) node.removeAttribute(name);
      else if (name !== "data-state") node.setAttribute(name, value);
    }
  }
}

function paintHand(seat, faces, images) {
  const cards = faces.map(({ image, alt, code }, place) => {
    const card = Object.assign(document.createElement("div"), { className: "card" });
    card.style.setProperty("--i", place);
    card.append(showCard(new Image(), images[image], alt, code));
    return card;
  });
  byId(`${seat}-hand`).style.setProperty("--n", Math.max(cards.length, 2));
  byId(`${seat}-hand`).replaceChildren(...cards);
}
