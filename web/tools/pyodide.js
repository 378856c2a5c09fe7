// Pyodide under Node: the bytecode fits the browser's Python, and the build needs no other.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { pathToFileURL } from "node:url";
import { loadPyodide } from "pyodide";
import { inPackage, inProject } from "./paths.js";

const { default: embedded } = await import(
  pathToFileURL(inPackage("@pyscript/core/src/stdlib/pyscript.js"))
);

export function pythonFiles(...folders) {
  return folders
    .flatMap((folder) =>
      readdirSync(inProject(folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((path) => path.endsWith(".py"))
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
}

/** A new Python that can import PyScript's source and these files of the project, and no others. */
export async function startPython(files, options = {}) {
  const pyodide = await loadPyodide({
    indexURL: inPackage("pyodide"), // its own guess fails if the path has brackets in it
    env: {
      PYTHONHASHSEED: "0", // makes the bytecode, and so the names of the folders, repeatable
      PYTHONNODEBUGRANGES: "1", // keeps line numbers, but not columns, which need the source
    },
    ...options,
  });
  const put = (path, data) => {
    pyodide.FS.mkdirTree(posix.dirname(`/project/${path}`));
    pyodide.FS.writeFile(`/project/${path}`, data);
  };
  for (const file of files) put(file, readFileSync(inProject(file)));
  for (const [file, source] of Object.entries(embedded.pyscript)) put(`pyscript/${file}`, source);
  pyodide.runPython("import sys; sys.path.append('/project')");
  return pyodide;
}
