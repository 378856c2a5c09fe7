// Writes the whole site to dist/. docs/performance.md says why it has this shape.

import { Resvg } from "@resvg/resvg-js";
import * as esbuild from "esbuild";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { injectManifest } from "workbox-build";
import { cached } from "./cache.js";
import { cardArtwork, cardImages, dataURL, minifySVG } from "./cards.js";
import { BuildError, swap } from "./edit.js";
import { notices } from "./notices.js";
import { inPackage, inProject, readText } from "./paths.js";
import { PREVIEW, previewSVG, previewTags } from "./preview.js";
import { packPython } from "./python.js";

const DIST = inProject("dist");
const HASHED_FOLDER = /^[a-z]+-[0-9a-f]{10}\//;
// The chunks that PyScript fetches at every start, each before those that import it.
const PYSCRIPT_CHUNKS = [
  ...["toml-V", "core-", "core.", "deprecations-", "donkey-", "error-"],
  ...["py-editor-", "py-game-", "py-terminal-"],
];

const sha256 = (data, encoding) => createHash("sha256").update(data).digest(encoding);
// Such a file is named .bin: some hosts would take .gz as their cue to unpack it.
const gzip = (data) => gzipSync(data, { level: 9 });

function write(path, data) {
  mkdirSync(dirname(join(DIST, path)), { recursive: true });
  writeFileSync(join(DIST, path), data);
}

/** Write files to a folder named by their contents: unchanged files keep their address. */
function writeFolder(name, files) {
  const hashes = Object.entries(files).map(([file, data]) => file + sha256(data, "hex"));
  const folder = `${name}-${sha256(hashes.join(), "hex").slice(0, 10)}/`;
  for (const [file, data] of Object.entries(files)) {
    const isConfig = file === "pyscript.toml";
    write(folder + file, isConfig ? swap(data, "./game/", `./${folder}`) : data);
  }
  return folder;
}

function filesOf(folder, names) {
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
}

async function bundle(entry, define = {}) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [inProject(entry)],
    bundle: true,
    minify: true,
    write: false,
    loader: { ".svg": "dataurl" },
    define: { "process.env.NODE_ENV": '"production"', ...define },
  });
  return outputFiles[0].text.trim();
}

/** The dialogs' markup. A line break between two tags is not a space. */
function templates() {
  const folder = inProject("web/panels");
  const files = readdirSync(folder).filter((file) => file.endsWith(".html"));
  const markup = files.sort().map((file) => readText(join(folder, file)));
  return markup.join("").replace(/>\s*\n\s*</g, "><");
}

/** One request paints the table: the styles and boot.js go inside the page. */
async function writePage(release, game) {
  const style = await bundle("web/styles/index.css");
  const script = await bundle("web/boot.js", { RELEASE: JSON.stringify(release) });
  const source = readText(inProject("index.html"));
  const swaps = [
    [/<!-- The build puts the templates .*?-->/, templates()],
    [/<!--.*?-->/g, ""],
    [/\n\s+/g, "\n"],
    [/<p id="unbuilt">.*?<\/p>/s, ""],
    ["web/art/icon.svg", dataURL(minifySVG(readText(inProject("web/art/icon.svg"))))],
    ['src="web/main.py"', `src="${game}main.py"`],
    ['config="pyscript.toml"', `config="${game}pyscript.toml"`],
    ["</title>", `</title>\n${previewTags(source, process.env.BLACKJACK_SITE_URL)}`],
    ["style-src 'self'", `style-src 'sha256-${sha256(style, "base64")}'`],
    ["script-src 'self'", `script-src 'self' 'sha256-${sha256(script, "base64")}'`],
    ['<link rel="stylesheet" href="web/styles/index.css" />', `<style>${style}</style>`],
    ['<script src="web/boot.js"></script>', `<script>${script}</script>`],
  ];
  const page = swaps.reduce((html, [from, to]) => swap(html, from, to), source);
  write("index.html", page);
}

function png(svg, options) {
  return new Resvg(svg, { ...options, font: { loadSystemFonts: false } }).render().asPng();
}

function writeIcons() {
  const manifest = readText(inProject("web/manifest.webmanifest"));
  write("manifest.webmanifest", manifest);
  const icon = readText(inProject("web/art/icon.svg"));
  for (const { src, sizes } of JSON.parse(manifest).icons) {
    write(src, png(icon, { fitTo: { mode: "width", value: parseInt(sizes) } }));
  }
}

async function writeCards() {
  const artwork = cardArtwork();
  write(PREVIEW, png(previewSVG(artwork)));
  const inputs = { files: ["web/tools/cards.js"], settings: artwork };
  const images = await cached("cards", inputs, () => JSON.stringify(cardImages(artwork)));
  return writeFolder("cards", { "cards.json": images }) + "cards.json";
}

async function writeServiceWorker() {
  write("sw.js", await bundle("web/sw.js"));
  const withHash = (entry) => ({
    ...entry,
    url: entry.url === "index.html" ? "./" : entry.url,
    integrity: `sha256-${sha256(readFileSync(join(DIST, entry.url)), "base64")}`,
  });
  const { warnings } = await injectManifest({
    swSrc: join(DIST, "sw.js"),
    swDest: join(DIST, "sw.js"),
    globDirectory: DIST,
    globPatterns: ["**/*"],
    globIgnores: [PREVIEW], // only other sites ask for it
    maximumFileSizeToCacheInBytes: 16e6,
    dontCacheBustURLsMatching: HASHED_FOLDER,
    manifestTransforms: [(entries) => ({ manifest: entries.map(withHash) })],
  });
  if (warnings.length)
    throw new BuildError(`The offline cache is incomplete: ${warnings.join(" ")}`);
}

async function build() {
  const python = await packPython();
  rmSync(DIST, { recursive: true, force: true });

  const runtime = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"];
  const pyodide = writeFolder("pyodide", filesOf(inPackage("pyodide"), runtime));
  const core = inPackage("@pyscript/core/dist");
  const scripts = readdirSync(core).filter((file) => file.endsWith(".js"));
  const chunks = PYSCRIPT_CHUNKS.flatMap((start) => scripts.filter((f) => f.startsWith(start)));
  const chunkFolder = writeFolder("pyscript", filesOf(core, chunks));
  const library = writeFolder("library", { "stdlib.bin": gzip(python.library) }) + "stdlib.bin";
  const cards = await writeCards();
  const game = writeFolder("game", {
    "game.bin": gzip(python.game),
    "pyscript.toml": readText(inProject("pyscript.toml")),
    ...filesOf(inProject("web"), ["main.py", "interpreter.js"]),
  });

  const early = ["game.bin", "main.py", "pyscript.toml"].map((file) => game + file);
  const downloads = Object.fromEntries(
    [cards, `${pyodide}pyodide.asm.wasm`, library, ...early].map((path) => [
      path,
      readFileSync(join(DIST, path)).length,
    ]),
  );
  const pyscript = [`${game}interpreter.js`, ...chunks.map((chunk) => chunkFolder + chunk)];
  const unchecked = [
    ...pyscript,
    ...["pyodide.mjs", "pyodide.asm.mjs"].map((file) => pyodide + file),
    ...["main.py", "pyscript.toml"].map((file) => game + file),
  ];
  const { lockFile } = python;
  await writePage({ pyodide, pyscript, library, cards, downloads, unchecked, lockFile }, game);
  writeIcons();
  write("notices.txt", notices(python.copyright));
  await writeServiceWorker();
}

await build().catch((error) => {
  // Left to Node, a Python error would come after a megabyte of Pyodide's source.
  console.error(
    error.name === "PythonError" || error instanceof BuildError ? error.message : error,
  );
  process.exit(1);
});
console.error("Built dist/"); // not on stdout, where `npm pack` prints the tarball's name
