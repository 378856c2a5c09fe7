// Turns each catalogue in web/locales into the one file that the page downloads for its language.

import { po } from "gettext-parser";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { inProject, readBytes } from "./paths.js";

/** Each language's JSON, as `Language` in blackjack/language.py and boot/language.js read it. */
export function readCatalogues() {
  const files = readdirSync(inProject("web/locales")).filter((file) => file.endsWith(".po"));
  const catalogues = {};
  for (const file of files.sort()) catalogues[basename(file, ".po")] = compile(file);
  return catalogues;
}

function compile(file) {
  const { headers, translations } = po.parse(readBytes(`web/locales/${file}`));
  const texts = {};
  for (const { msgid, msgid_plural: many, msgstr, comments } of Object.values(translations[""])) {
    const isDone = msgid && msgstr.every(Boolean) && !/fuzzy/.test(comments?.flag);
    if (!isDone) continue;
    if (many) texts[`${msgid}|${many}`] = msgstr;
    else texts[msgid] = msgstr[0];
  }
  const [, plural] = /plural=([^;]+)/.exec(headers["Plural-Forms"]);
  return JSON.stringify({ texts, plural });
}

/** Returns what the page must know of each language. `ruleTexts` are by language, then English. */
export function addLanguages(site, catalogues, ruleTexts) {
  const files = Object.entries(catalogues).map(([code, json]) => {
    const catalogue = JSON.parse(json);
    Object.assign(catalogue.texts, ruleTexts[code]);
    return [code, site.addHashed("language", `${code}.json`, JSON.stringify(catalogue))];
  });
  return [["en", ""], ...files].map(([code, file]) => {
    const locale = new Intl.Locale(code).maximize();
    const names = new Intl.DisplayNames(code, { type: "language" });
    const name = names.of(code).replace(/^./, (first) => first.toLocaleUpperCase(code));
    const { direction } = locale.getTextInfo?.() ?? locale.textInfo;
    return { code, file, name, direction, serves: `${locale.language}-${locale.script}` };
  });
}
