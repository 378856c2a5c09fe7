// Chooses the language, downloads its catalogue, and translates the markup and the boot script's
// own texts. Python takes the same catalogue from `language`: see web/intl.py.
//
// After a change of language, the window gets a "blackjack:language" event. Whatever has drawn a
// text with `tr` must then draw it again.

import { load, save } from "./storage.js";

const KEY = "simple-blackjack:language";
const ATTRIBUTES = ["aria-label", "alt", "placeholder", "title"]; // as in tools/catalogues.py
const UNTRANSLATED = "script, style, [translate=no]";
const BLANK_MILLISECONDS = 1000; // the longest that the page stays blank for its catalogue
const MENU_TIMEOUT_MILLISECONDS = 10_000; // for a language that is chosen in the menu
const DIGITS = { numberingSystem: "latn" }; // 0 to 9 in every language, as on the cards
const DATES = {
  day: { day: "numeric", month: "long" },
  "day and year": { dateStyle: "long" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
  initial: { weekday: "narrow" },
};

const root = document.documentElement;
const [ENGLISH] = RELEASE.languages;
let texts = {}; // translations, by their English
let intlCache = {}; // Intl objects are slow to create
let latestChoice;

/** What Python needs. */
export const language = {
  code: ENGLISH.code,
  catalogue: "{}", // as JSON

  /** A translated copy of a template. */
  copyOf(id) {
    const copy = document.importNode(document.getElementById(id).content, true);
    translate(textsIn(copy));
    return copy;
  },
  number: (value, places) => numberFormat("decimal", places).format(value),
  percent: (value, places) => numberFormat("percent", places).format(value / 100),
  date: (day, style) => dateFormat(style).format(new Date(day)),

  /** Monday is 1. Firefox before 153 has no week information. */
  firstWeekday() {
    const week = locale().getWeekInfo?.() ?? locale().weekInfo;
    return week?.firstDay ?? 1;
  },
};

/** The text in the current language, with its {placeholders} filled in. */
export function tr(text, places = {}) {
  return (texts[text] ?? text).replace(/\{(\w+)\}/g, (_, name) => places[name]);
}

/** Marks a text for the catalogues. Pass it to `tr` where it is shown. */
export const trLater = (text) => text;

/** The page's own texts in English, collected once it is parsed and before Python draws on it. */
const englishMarkup = new Promise((resolve) => {
  addEventListener("DOMContentLoaded", () => resolve(textsIn(root)));
});

/** Resolves once the page is parsed and visible. It never rejects. */
export const onceShown = showPage();

addEventListener("change", ({ target }) => {
  if (target.id === "language") chooseInMenu(target);
});

// Choosing a language

/**
 * The page is hidden while its catalogue downloads, so that it does not flash in English. If that
 * takes too long, the page is shown in English and switches when the catalogue arrives.
 */
async function showPage() {
  const first = storedLanguage() ?? browserLanguage() ?? ENGLISH;
  if (first === ENGLISH) {
    await englishMarkup;
    return;
  }
  root.dataset.translating = "";
  const switched = switchTo(first).catch(() => {}); // without a catalogue, it stays in English
  await englishMarkup;
  await Promise.race([switched, new Promise((resolve) => setTimeout(resolve, BLANK_MILLISECONDS))]);
  delete root.dataset.translating;
}

async function chooseInMenu(select) {
  const chosen = RELEASE.languages.find(({ code }) => code === select.value);
  select.setCustomValidity("");
  try {
    await switchTo(chosen, AbortSignal.timeout(MENU_TIMEOUT_MILLISECONDS));
    save(KEY, JSON.stringify(language.code)); // if this fails, the choice lasts for this visit
  } catch {
    select.value = language.code;
    select.setCustomValidity(tr("That language could not be downloaded. Check your connection."));
    select.reportValidity();
  }
}

async function switchTo(chosen, signal) {
  latestChoice = chosen;
  let catalogue = "{}";
  if (chosen !== ENGLISH) {
    const response = await fetch(chosen.file, { signal });
    catalogue = await response.text();
  }
  const markup = await englishMarkup;
  if (chosen !== latestChoice) return; // the player chose another language during the download

  texts = JSON.parse(catalogue).texts ?? {};
  intlCache = {};
  language.code = chosen.code;
  language.catalogue = catalogue;
  root.lang = chosen.code;
  root.dir = chosen.direction;
  translate(markup);
  dispatchEvent(new Event("blackjack:language"));
}

function storedLanguage() {
  return RELEASE.languages.find(({ code }) => JSON.stringify(code) === load(KEY));
}

/** The first of the browser's languages that the game has. */
function browserLanguage() {
  return browserTags().map(languageFor).find(Boolean);
}

/**
 * The browser's language tags, in order of preference. A browser adds a bare `zh` after `zh-TW` by
 * itself. That would select Simplified Chinese, so such a tag is left out.
 */
function browserTags() {
  const tags = [];
  for (const tag of navigator.languages.filter(isValidTag)) {
    const followsLongerTag = tags.some((earlier) => earlier.startsWith(`${tag}-`));
    if (!followsLongerTag) tags.push(tag);
  }
  return tags;
}

/** A browser may list a tag that its own `Intl` rejects, such as `zh-yue`. */
function isValidTag(tag) {
  try {
    new Intl.Locale(tag);
    return true;
  } catch {
    return false;
  }
}

/** The game's language that has this tag's language and script, if there is one. */
function languageFor(tag) {
  const full = new Intl.Locale(tag).maximize();
  const matches = RELEASE.languages.filter(
    ({ serves }) => serves === `${full.language}-${full.script}`,
  );
  return matches.find(({ code }) => code === tag) ?? matches[0];
}

// Numbers and dates

/** The current language, with the browser's region if it has one: `es-MX` writes 1,234.5. */
function locale() {
  if (!intlCache.locale) {
    const tag = browserTags().find((each) => languageFor(each)?.code === language.code);
    intlCache.locale = new Intl.Locale(tag ?? language.code);
  }
  return intlCache.locale;
}

function numberFormat(style, places) {
  const key = `${style} ${places}`;
  intlCache[key] ??= new Intl.NumberFormat(locale(), {
    ...DIGITS,
    style,
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });
  return intlCache[key];
}

function dateFormat(style) {
  const options = { ...DATES[style], ...DIGITS, calendar: "gregory", timeZone: "UTC" };
  intlCache[style] ??= new Intl.DateTimeFormat(locale(), options);
  return intlCache[style];
}

// Translating markup

/** Every text node and attribute under `top` that is to be translated, each with its English. */
function textsIn(top) {
  const nodes = [];
  for (const name of ATTRIBUTES) {
    for (const element of top.querySelectorAll(`[${name}]`)) {
      nodes.push(element.getAttributeNode(name));
    }
  }
  const description = top.querySelector("meta[name=description]");
  if (description) nodes.push(description.getAttributeNode("content"));

  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
  }
  return nodes
    .filter((node) => !(node.ownerElement ?? node.parentElement)?.closest(UNTRANSLATED))
    .map((node) => ({ node, english: node.nodeValue }));
}

/** The spaces around a text are kept. Those inside it are collapsed, as they are in a catalogue. */
function translate(markup) {
  for (const { node, english } of markup) {
    const text = english.trim();
    const translation = texts[text.replace(/\s+/g, " ")] ?? text;
    node.nodeValue = english.replace(text, () => translation);
  }
}
