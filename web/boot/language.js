// Chooses the language, and translates the markup and the boot script's own texts. The same file
// brings Python its catalogue.

import { load, save } from "./storage.js";

const KEY = "simple-blackjack:language";
const ATTRIBUTES = ["aria-label", "alt", "placeholder", "title"]; // as in tools/catalogues.py
const UNTRANSLATED = "script, style, [translate=no]";
const PATIENCE_MILLISECONDS = 10_000;
const DIGITS = { numberingSystem: "latn" };
const DATES = {
  day: { day: "numeric", month: "long" },
  "day and year": { dateStyle: "long" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
  initial: { weekday: "narrow" },
};

const root = document.documentElement;
const [ENGLISH] = RELEASE.languages;
let texts = {};
let formats = {};
let wanted;
let markup; // each text node and attribute of the page, with its English

/** What Python needs. Digits stay 0 to 9 in every language, as they are on the cards. */
export const language = {
  code: ENGLISH.code,
  catalogue: "{}", // as JSON
  /** A copy of a template, translated. */
  copyOf(id) {
    const copy = document.importNode(document.getElementById(id).content, true);
    translate(textsIn(copy));
    return copy;
  },
  number: (value, places) => numbers("decimal", places).format(value),
  percent: (value, places) => numbers("percent", places).format(value / 100),
  date(day, style) {
    const options = { ...DATES[style], ...DIGITS, calendar: "gregory", timeZone: "UTC" };
    return (formats[style] ??= new Intl.DateTimeFormat(locale(), options)).format(new Date(day));
  },
  /** From 1 for Monday. Firefox before 153 cannot say. */
  firstWeekday: () => (locale().getWeekInfo?.() ?? locale().weekInfo)?.firstDay ?? 1,
};

export function tr(text, places = {}) {
  return (texts[text] ?? text).replace(/\{(\w+)\}/g, (_, name) => places[name]);
}

/** Marks a text for the catalogues. It goes through `tr` where it is shown. */
export const trLater = (text) => text;

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/**
 * Resolves once the page is parsed and in its language. Until then the styles show nothing.
 * Every failure waits for it to be shown, so it never rejects: it falls back on English.
 */
export const onceShown = useFirstLanguage()
  .catch(() => use(ENGLISH))
  .then(() => delete root.dataset.translating);

addEventListener("change", ({ target }) => target.id === "language" && choose(target));

async function useFirstLanguage() {
  const stored = RELEASE.languages.find(({ code }) => JSON.stringify(code) === load(KEY));
  const first = stored ?? preferences().map(served).find(Boolean) ?? ENGLISH;
  if (first === ENGLISH) return parsed;
  Object.assign(root, { lang: first.code, dir: first.direction });
  root.dataset.translating = "";
  await use(first);
}

async function choose(select) {
  const chosen = RELEASE.languages.find(({ code }) => code === select.value);
  select.setCustomValidity("");
  try {
    await use(chosen);
  } catch {
    select.value = language.code;
    select.setCustomValidity(tr("That language could not be downloaded. Check your connection."));
    return select.reportValidity();
  }
  dispatchEvent(new Event("blackjack:language"));
  save(KEY, JSON.stringify(language.code)); // if it cannot be, the choice lasts for this visit
}

/** The player's languages, without the bare `zh` that a browser adds after `zh-TW` by itself. */
function preferences() {
  const tags = navigator.languages.filter(isLocale);
  return tags.filter((tag, n) => !tags.slice(0, n).some((before) => before.startsWith(`${tag}-`)));
}

/** A browser may list a tag that its own `Intl` rejects, such as `zh-yue`. */
function isLocale(tag) {
  try {
    return Boolean(new Intl.Locale(tag));
  } catch {
    return false;
  }
}

function served(tag) {
  const { language, script } = new Intl.Locale(tag).maximize();
  const fitting = RELEASE.languages.filter(({ serves }) => serves === `${language}-${script}`);
  return fitting.find(({ code }) => code === tag) ?? fitting[0];
}

/** The browser's own region, where it has one for this language: `es-MX` writes 1,234.5. */
function locale() {
  const tag = () => preferences().find((each) => served(each)?.code === language.code);
  return (formats.locale ??= new Intl.Locale(tag() ?? language.code));
}

function numbers(style, places) {
  const options = {
    ...DIGITS,
    style,
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  };
  return (formats[style + places] ??= new Intl.NumberFormat(locale(), options));
}

async function use(chosen) {
  wanted = chosen;
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const catalogue = chosen.file ? await (await fetch(chosen.file, { signal })).text() : "{}";
  await parsed;
  if (wanted !== chosen) return; // a later choice has overtaken this one
  [texts, formats] = [JSON.parse(catalogue).texts ?? {}, {}];
  Object.assign(language, { code: chosen.code, catalogue });
  Object.assign(root, { lang: chosen.code, dir: chosen.direction });
  translate((markup ??= textsIn(root)));
}

function translate(nodes) {
  const translated = (text) => texts[text.replace(/\s+/g, " ")] ?? text;
  for (const [node, english] of nodes) node.nodeValue = english.replace(/\S(.*\S)?/s, translated);
}

function textsIn(top) {
  const attribute = (selector, name) =>
    [...top.querySelectorAll(selector)].map((it) => it.getAttributeNode(name));
  const nodes = ATTRIBUTES.flatMap((name) => attribute(`[${name}]`, name));
  nodes.push(...attribute("meta[name=description]", "content"));
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
  const isLeftOut = (node) => (node.ownerElement ?? node.parentElement)?.closest(UNTRANSLATED);
  return nodes.filter((node) => !isLeftOut(node)).map((node) => [node, node.nodeValue]);
}
