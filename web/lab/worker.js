// The lab's worker. It runs Python away from the page, so an endless loop leaves the page alive.

import { confine, startPyodide } from "../boot/patches/worker.js";

const post = (kind, value) => postMessage([kind, value]);
let pyodide, lab, preparing;

function write(path, data) {
  pyodide.FS.mkdirTree(path.replace(/[^/]+$/, ""));
  pyodide.FS.writeFile(path, data);
}

const jobs = {
  async start(files) {
    pyodide = await startPyodide(files);
    for (const [path, source] of Object.entries(JSON.parse(new TextDecoder().decode(files.code)))) {
      write(`/lab/${path}`, source);
    }
    // The solver keeps most of what it makes, so collecting often is wasted.
    pyodide.runPython("import gc, sys; gc.set_threshold(50_000); sys.path[0] = '/lab'");
    lab = pyodide.pyimport("web.lab.lab");
    confine();
  },

  /** A step at a time, so that a run need not wait for rules that it does not use. */
  prepare([course, rules]) {
    clearTimeout(preparing);
    const steps = lab.prepare(course, rules);
    const step = () => steps.next().done || (preparing = setTimeout(step));
    preparing = setTimeout(step);
  },

  /** A class's files, in place of the last class's. */
  store(folder) {
    pyodide.runPython("import shutil; shutil.rmtree('/class', ignore_errors=True)");
    for (const [path, bytes] of folder) write(`/class/${path}`, new Uint8Array(bytes));
  },

  answer([job, request]) {
    const news = (kind, json) => post(kind, JSON.parse(json));
    return JSON.parse(lab.answer(job, JSON.stringify(request), news));
  },
};

onmessage = async ({ data: [job, value] }) => {
  try {
    post("answer", await jobs[job](value));
  } catch (error) {
    post("crash", `${error?.name}: ${error?.message}`);
  }
};
