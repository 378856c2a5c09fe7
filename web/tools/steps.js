// The steps that make the site. docs/performance.md says why it has this shape.
//
// Each step adds files to a Site, and returns what the page must know about them. Every step runs
// at every change under `npm run dev`, so whatever is slow goes through `cached`.

import { Resvg } from "@resvg/resvg-js";
import { readdirSync } from "node:fs";
import { bundle, bundlePyScript, inlined } from "./bundle.js";
import { cached } from "./cache.js";
import { cardArtwork, dataURL } from "./cards.js";
import { swap, swapAll } from "./edit.js";
import { addLanguages, readCatalogues } from "./languages.js";
import { addLab } from "./lab.js";
import { notices } from "./notices.js";
import { inPackage, inProject, readBytes, readText } from "./paths.js";
import { PREVIEW, previewSVG, previewTags } from "./preview.js";
import { packPython } from "./python.js";
import { sha256, Site } from "./site.js";
import { themed } from "./theme.js";
import { trimPyodide } from "../boot/patches/trim.js";

/** `charts` is the source of web/solved.py. `devBuild` names a build made by `npm run dev`. */
export async function makeSite({ charts, devBuild = "" }) {
  const site = new Site();
  const catalogues = readCatalogues();
  const python = await packPython(charts, catalogues, { forDev: Boolean(devBuild) });
  const runtime = await addRuntime(site, python);
  const cards = await addCards(site);
  const languages = addLanguages(site, catalogues, python.ruleTexts);
  const sounds = site.addHashed("sounds", "sounds.js", await bundle("web/sounds.js", {}, "esm"));
  addIcons(site);
  site.add("notices.txt", notices(python.copyright));

  const sizes = [cards, ...runtime.downloads].map((path) => [path, site.sizeOf(path)]);
  const release = { ...runtime, cards, languages, sounds, downloads: Object.fromEntries(sizes) };
  await addPage(site, release, python.ruleTexts.en, devBuild);
  await addLab(site, runtime, devBuild);
  const OFFLINE_LIST = site.offlineList(); // last, as the service worker lists all the rest
  if (!devBuild) site.add("sw.js", await bundle("web/sw.js", { OFFLINE_LIST }));
  return site;
}

async function addRuntime(site, python) {
  const pyodide = await addPyodide(site);
  const core = site.addHashed("pyscript", "core.js", await bundlePyScript());
  // A gzipped zip is named .data. Hosts may unpack .gz, and download managers take .bin and .zip.
  const library = site.addHashed("library", "stdlib.data", python.library);
  const config = readText("pyscript.toml");
  const game = site.addFolder("game", {
    "game.data": python.game,
    "pyscript.toml": config,
    "main.py": readBytes("web/main.py"),
    "interpreter.js": readBytes("web/boot/patches/interpreter.js"),
  });
  site.add(`${game}pyscript.toml`, swap(config, "./game/", `./${game}`));

  const pyscript = [`${game}interpreter.js`, core];
  const sources = [`${game}main.py`, `${game}pyscript.toml`];
  const downloads = [`${pyodide}pyodide.asm.wasm`, library, `${game}game.data`, ...sources];
  const unchecked = [...pyscript, `${pyodide}pyodide.mjs`, `${pyodide}pyodide.asm.mjs`, ...sources];
  const { info } = JSON.parse(readText(inPackage("pyodide/pyodide-lock.json")));
  const lockFile = { info, packages: {} };
  return { pyodide, pyscript, library, game, downloads, unchecked, lockFile };
}

async function addPyodide(site) {
  const read = (name) => readBytes(inPackage("pyodide", name));
  const loader = read("pyodide.mjs");
  const { glue, wasm } = await cached("pyodide", { files: ["web/boot/patches/trim.js"] }, () =>
    trimPyodide(loader, read("pyodide.asm.mjs").toString(), read("pyodide.asm.wasm")),
  );
  const files = { "pyodide.mjs": loader, "pyodide.asm.mjs": glue, "pyodide.asm.wasm": wasm };
  return site.addFolder("pyodide", files);
}

async function addCards(site) {
  const artwork = cardArtwork();
  const inputs = {
    files: ["web/tools/cards.js", "web/tools/preview.js", "web/styles/theme.css"],
    settings: artwork,
  };
  const { images, preview } = await cached("card-images", inputs, () => ({
    images: Object.entries(artwork).map(([name, svg]) => [name, dataURL(svg)]),
    preview: png(previewSVG(artwork)),
  }));
  site.add(PREVIEW, preview, { offline: false }); // only other sites ask for it
  return site.addHashed("cards", "cards.json", JSON.stringify(Object.fromEntries(images)));
}

function addIcons(site) {
  const manifest = themed(readText("web/manifest.webmanifest"));
  site.add("manifest.webmanifest", manifest);
  const icon = themed(readText("web/art/icon.svg"));
  for (const { src, sizes } of JSON.parse(manifest).icons) {
    site.add(src, png(icon, { fitTo: { mode: "width", value: parseInt(sizes) } }));
  }
}

/** One request paints the table: the styles and boot.js go inside the page. */
async function addPage(site, release, ruleTexts, devBuild) {
  const style = (await bundle("web/styles/index.css")) + ruleTextStyle(Object.keys(ruleTexts));
  const script = await bundle("web/boot.js", { RELEASE: release, DEV_BUILD: devBuild });
  const source = withRuleTexts(readText("index.html"), ruleTexts);
  const page = swapAll(source, [
    [/<!-- The build puts the templates .*?-->/, templates()],
    ["<!-- The build lists the languages here. -->", release.languages.map(option).join("")],
    [/\n\s+/g, "\n"],
    [/<p id="unbuilt".*\n<div id="app" hidden>/, '<div id="app">'],
    ['src="web/main.py"', `src="${release.game}main.py"`],
    ['config="pyscript.toml"', `config="${release.game}pyscript.toml"`],
    ["</title>", `</title>\n${previewTags(source, process.env.BLACKJACK_SITE_URL)}`],
    ["style-src 'self'", `style-src 'sha256-${sha256(style, "base64")}'`],
  ]);
  site.add("index.html", inlined(page, style, script, devBuild));
}

/** CSS that hides the texts of every rule set but the chosen one, which is the first by default. */
function ruleTextStyle(names) {
  const others = names.map((name) => `[data-rules="${name}"] [data-for]:not([data-for="${name}"])`);
  others.push(`:root:not([data-rules]) [data-for]:not([data-for="${names[0]}"])`);
  return `${others.join(",")}{display:none}`;
}

/** Repeat each line marked `data-rule-text`, once for each text that how_to_play.py gives it. */
function withRuleTexts(html, ruleTexts) {
  return html.replace(/^(.*)data-rule-text="(\w+)"(.*)$/gm, (_, start, place, end) =>
    Object.entries(ruleTexts)
      .flatMap(([rules, texts]) => (texts[place] ?? []).map((text) => [rules, text]))
      .map(([rules, text]) => `${start}data-for="${rules}"${end.replace("…", text)}`)
      .join("\n"),
  );
}

const option = ({ code, name }) => `<option value="${code}" lang="${code}">${name}</option>`;

/** The dialogs' markup. A line break between two tags is not a space. */
function templates() {
  const files = readdirSync(inProject("web/dialogs"), { recursive: true }).sort();
  const markup = files
    .filter((it) => it.endsWith(".html"))
    .map((it) => readText(`web/dialogs/${it}`));
  return markup.join("").replace(/>\s*\n\s*</g, "><");
}

function png(svg, options) {
  return new Resvg(svg, { ...options, font: { loadSystemFonts: false } }).render().asPng();
}
