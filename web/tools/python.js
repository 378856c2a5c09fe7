// Packs the library and the game, and proves that the page can import all that it names.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cached } from "./cache.js";
import { solvedModule } from "./charts.js";
import { inPackage, readText } from "./paths.js";
import { pythonFiles, startPython } from "./pyodide.js";

export async function packPython() {
  const [solved, { python, imports, library }] = await Promise.all([solvedModule(), survey()]);
  const game = python.pyimport("web.tools.pack").game(solved.toString()).toJs();
  await rehearse(imports, library, game);

  const { info } = JSON.parse(readText(inPackage("pyodide/pyodide-lock.json")));
  const copyright = python.runPython("sys.copyright");
  return { game, library, copyright, lockFile: { info, packages: {} } };
}

/** Find what the page imports, and cut the library to that. */
async function survey() {
  const python = await startPython(pythonFiles("blackjack", "web"));
  const needs = python.pyimport("web.tools.needs");
  const modules = needs.library_modules().toJs();
  return { python, imports: needs.imports_to_rehearse().toJs(), library: await cut(modules) };
}

/** In a Python that has not seen the game, so that a change to the game leaves it byte for byte. */
function cut(modules) {
  const tools = pythonFiles("web/tools");
  const inputs = { files: [...tools, "web/tools/pyodide.js"], settings: modules };
  return cached("library", inputs, async () =>
    (await startPython(tools)).pyimport("web.tools.pack").library(modules).toJs(),
  );
}

/** On just what is shipped: if a module is missing, the build fails here. */
async function rehearse(imports, library, game) {
  const scratch = mkdtempSync(join(tmpdir(), "blackjack-"));
  try {
    const stdLibURL = join(scratch, "stdlib.zip");
    writeFileSync(stdLibURL, library);
    const python = await startPython(["web/tools/rehearsal.py"], { stdLibURL });
    const rehearsal = python.pyimport("web.tools.rehearsal");
    python.FS.writeFile("/game.zip", game);
    python.runPython("sys.path.append('/game.zip')");
    rehearsal.rehearse(python.toPy(imports));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
