// Packs the library and the game, and proves that the page can import all that it names.

import { gunzipSync, gzipSync } from "node:zlib";
import { cached } from "./cache.js";
import { giveFiles, packers, pythonFiles, startPython } from "./pyodide.js";

const SCRIPTS = ["web/tools/python.js", "web/tools/pyodide.js"];

let python; // kept from one build to the next by `npm run dev`

const gzip = (bytes) => gzipSync(bytes.toJs(), { level: 9 });

/** The `library` and the `game`, each as a gzipped zip, the `ruleTexts`, and Python's `copyright`. */
export async function packPython(charts, catalogues, { forDev }) {
  const sources = pythonFiles("blackjack", "web");
  // A reused Python may still hold modules from earlier builds, so no other run may use its results.
  const run = forDev && performance.timeOrigin;
  const inputs = { files: [...sources, ...SCRIPTS], settings: [charts, catalogues, run] };
  const packed = await cached("game", inputs, () => pack(sources, charts, catalogues));
  const library = await cut(packed.modules);
  if (!forDev) await cached("dry-run", inputs, () => dryRun(library, packed));
  return { ...packed, library };
}

async function pack(sources, charts, catalogues) {
  python = python ? giveFiles(python, sources) : await startPython(sources);
  const needs = python.pyimport("web.tools.needs");
  return {
    modules: needs.library_modules().toJs(),
    imports: needs.dry_run_imports().toJs(),
    game: gzip(python.pyimport("web.tools.pack").game(charts)),
    ruleTexts: ruleTexts(python.pyimport("web.tools.rule_texts"), catalogues),
    copyright: python.runPython("sys.copyright"),
  };
}

function ruleTexts({ in_english, translated }, catalogues) {
  const texts = { en: JSON.parse(in_english()) };
  for (const [code, catalogue] of Object.entries(catalogues)) {
    texts[code] = JSON.parse(translated(catalogue));
  }
  return texts;
}

/** The library, cut down to `modules`. A fresh Python packs it, so editing the game cannot alter it. */
function cut(modules) {
  return cached("library", { files: [...packers(), ...SCRIPTS], settings: modules }, async () =>
    gzip((await startPython(packers())).pyimport("web.tools.pack").library(modules)),
  );
}

/** Import everything from only the shipped files, so that a missing module fails the build. */
async function dryRun(library, { game, imports }) {
  const shipped = await startPython(["web/tools/dry_run.py"], gunzipSync(library));
  const { dry_run } = shipped.pyimport("web.tools.dry_run"); // before the game's `web` hides it
  shipped.FS.writeFile("/game.zip", gunzipSync(game));
  shipped.runPython("sys.path.append('/game.zip')");
  dry_run(shipped.toPy(imports));
}
