// Runs Pyodide under Node. The bytecode then matches the browser's version of Python, and the build
// needs no Python to be installed.

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { loadPyodide } from "pyodide";
import { cached } from "./cache.js";
import { inPackage, inProject, readBytes } from "./paths.js";

const { default: embedded } = await import(
  pathToFileURL(inPackage("@pyscript/core/src/stdlib/pyscript.js"))
);

const UNLOAD_PROJECT = `
import importlib, shutil
shutil.rmtree("/project")
importlib.invalidate_caches()
for name in [*sys.modules]:
    if name.startswith(("blackjack", "web.tools.rule_texts")):
        del sys.modules[name]`;

export function pythonFiles(...folders) {
  return folders
    .flatMap((folder) =>
      readdirSync(inProject(folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((path) => /[\\/]\w+\.py$/.test(path))
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
}

/** A new Python that can import PyScript's source and these files of the project, and no others. */
export async function startPython(files, library) {
  const scratch = mkdtempSync(join(tmpdir(), "blackjack-"));
  try {
    writeFileSync(join(scratch, "library.zip"), library ?? (await quickLibrary()));
    return await start(files, join(scratch, "library.zip"));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** The Python files that pack a library. They import nothing of the game. */
export const packers = () => pythonFiles("web/tools", "web/boot");

/** The whole library, with the part that every start needs as bytecode. */
function quickLibrary() {
  return cached("quick", { files: packers() }, async () =>
    (await start(packers())).pyimport("web.tools.pack").quick_library().toJs(),
  );
}

async function start(files, stdLibURL) {
  const pyodide = await loadPyodide({
    indexURL: inPackage("pyodide"), // its own guess fails if the path has brackets in it
    env: {
      PYTHONHASHSEED: "0", // makes the bytecode, and so the names of the folders, repeatable
      PYTHONNODEBUGRANGES: "1", // keeps line numbers, but not columns, which need the source
    },
    stdLibURL,
  });
  pyodide.runPython("import sys; sys.path.append('/project')");
  return giveFiles(pyodide, files);
}

/** Replace the project's files in a running Python, and unload the modules that came from them. */
export function giveFiles(pyodide, files) {
  if (pyodide.FS.analyzePath("/project").exists) pyodide.runPython(UNLOAD_PROJECT);
  const put = (path, data) => {
    pyodide.FS.mkdirTree(posix.dirname(`/project/${path}`));
    pyodide.FS.writeFile(`/project/${path}`, data);
  };
  for (const file of files) put(file, readBytes(file));
  for (const [file, source] of Object.entries(embedded.pyscript)) put(`pyscript/${file}`, source);
  return pyodide;
}
