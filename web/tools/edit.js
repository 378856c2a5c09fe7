// Edits to other files' text. An edit whose pattern no longer matches stops the build.

/** An error whose message is enough, so it is printed without a stack trace. */
export class BuildError extends Error {}

/** Print an error. Node by itself would print a megabyte of Pyodide's source before it. */
export function explain(error) {
  const isExplained = error instanceof BuildError || error.name === "PythonError" || error.errors;
  console.error(isExplained ? error.message : error);
}

export function find(text, pattern) {
  const found = pattern.exec(text);
  if (!found) throw new BuildError(`The build expected to find ${pattern}`);
  return found;
}

export function swap(text, from, to) {
  const swapped = text.replace(from, () => to);
  if (swapped === text) throw new BuildError(`The build expected to find ${from}`);
  return swapped;
}

export function swapAll(text, swaps) {
  for (const [from, to] of swaps) text = swap(text, from, to);
  return text;
}
