// The build's step for the strategy lab: a small site of its own in lab/, with its own service
// worker. It shares only Pyodide with the game, and the game's offline copy has nothing of it.

import { bundle, inlined } from "./bundle.js";
import { cached } from "./cache.js";
import { labNotices } from "./notices.js";
import { readText } from "./paths.js";
import { packers, pythonFiles, startPython } from "./pyodide.js";
import { Site } from "./site.js";

export async function addLab(site, { pyodide, lockFile }, devBuild) {
  const lab = new Site();
  const sources = pythonFiles("blackjack", "web/lab")
    .filter((path) => !path.startsWith("blackjack/app/")) // only the game's page uses that
    .map((path) => [path, readText(path)]);
  const paths = {
    wasm: `../${pyodide}pyodide.asm.wasm`,
    loader: `../${pyodide}pyodide.mjs`,
    glue: `../${pyodide}pyodide.asm.mjs`,
    library: lab.addHashed("library", "stdlib.data", await library()),
    code: lab.addHashed("code", "code.json", JSON.stringify(Object.fromEntries(sources))),
    worker: lab.addHashed("worker", "worker.js", await bundle("web/lab/worker.js")),
  };
  const shared = site.offlineList().map((entry) => ({ ...entry, url: `../${entry.url}` }));
  const listed = (path) => [...shared, ...lab.offlineList()].find(({ url }) => url === path);
  const files = Object.fromEntries(Object.entries(paths).map(([name, at]) => [name, listed(at)]));

  const starter = (course) => readText(`web/lab/${course}_starter.txt`);
  const starters = {
    strategy: starter("strategy"),
    build: starter("build"),
    thirteen: starter("thirteen"),
  };
  const LAB = { files, lockFile, starters };
  const script = await bundle("web/lab/page.js", { LAB, DEV_BUILD: devBuild });
  const style = await bundle("web/lab/lab.css");
  lab.add("index.html", inlined(readText("web/lab/index.html"), style, script, devBuild));
  lab.add("notices.txt", labNotices());
  const OFFLINE_LIST = [files.wasm, files.loader, files.glue, ...lab.offlineList()];
  if (!devBuild) lab.add("sw.js", await bundle("web/sw.js", { OFFLINE_LIST }));
  for (const [path, { data }] of lab.files) site.add(`lab/${path}`, data, { offline: false });
}

/** Python's whole library, unlike the game's: a student may import any module. */
function library() {
  return cached("lab-library", { files: packers() }, async () =>
    (await startPython(packers())).pyimport("web.tools.pack").lab_library().toJs(),
  );
}
