// Runs pack.py in Pyodide under Node, so the bytecode fits the browser's Python and the build
// needs no Python of its own.

import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { loadPyodide } from "pyodide";
import { inPackage, inProject, readText } from "./paths.js";

const { default: embedded } = await import(
  pathToFileURL(inPackage("@pyscript/core/src/stdlib/pyscript.js"))
);

async function startPython(options = {}) {
  // A fixed hash seed makes the bytecode, and so the names of the folders, repeatable.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" }, ...options });
  const put = (path, data) => {
    pyodide.FS.mkdirTree(posix.dirname(`/project/${path}`));
    pyodide.FS.writeFile(`/project/${path}`, data);
  };
  for (const folder of ["blackjack", "web"]) {
    for (const file of readdirSync(inProject(folder), { recursive: true })) {
      if (!file.endsWith(".py")) continue;
      put(`${folder}/${file.replaceAll("\\", "/")}`, readFileSync(inProject(folder, file)));
    }
  }
  for (const [file, source] of Object.entries(embedded.pyscript)) put(`pyscript/${file}`, source);
  pyodide.runPython("import sys; sys.path.append('/project')");
  return pyodide;
}

export async function packPython() {
  const full = await startPython();
  const needed = full.pyimport("web.tools.needs").library_modules().toJs();
  const game = full.pyimport("web.tools.pack").game().toJs();

  // In a Python that has not seen the game, so that a change to the game leaves it byte for byte.
  const library = (await startPython()).pyimport("web.tools.pack").library(needed).toJs();

  // Rehearse on the cut library: if a module is missing, the build fails here.
  const scratch = mkdtempSync(join(tmpdir(), "blackjack-"));
  try {
    writeFileSync(join(scratch, "stdlib.zip"), library);
    const cut = await startPython({ stdLibURL: join(scratch, "stdlib.zip") });
    cut.pyimport("web.tools.needs").library_modules();
  } finally {
    rmSync(scratch, { recursive: true });
  }

  const { info } = JSON.parse(readText(inPackage("pyodide/pyodide-lock.json")));
  const copyright = full.runPython("sys.copyright");
  return { game, library, copyright, lockFile: { info, packages: {} } };
}
