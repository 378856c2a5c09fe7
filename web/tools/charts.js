// Solves the charts. That is slow, so it runs in a worker thread, and the result is cached.

import { once } from "node:events";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { cached } from "./cache.js";
import { pythonFiles, startPython } from "./pyodide.js";

// The solver sees only these files, so the cache cannot miss one that matters.
export const CHART_INPUTS = /^blackjack\/(game\/|notation\/|analysis\/|\w+\.py$)/;
const inputs = () => [
  ...pythonFiles("blackjack").filter((path) => CHART_INPUTS.test(path)),
  "web/tools/charts.py",
];

let solver;

/** The source of web/solved.py. A call cancels any earlier one, whose promise never settles. */
export function solveCharts() {
  solver?.terminate();
  return cached("charts", { files: inputs() }, async () => {
    solver = new Worker(new URL(import.meta.url));
    const [source] = await once(solver, "message"); // it rejects with an error in the thread
    return source;
  });
}

if (!isMainThread) {
  const python = await startPython(inputs());
  parentPort.postMessage(python.pyimport("web.tools.charts").solved_module());
}
