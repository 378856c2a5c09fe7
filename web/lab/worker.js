// The lab's worker. It runs Python away from the page, so an endless loop leaves the page alive.

import { confine, startPyodide } from "../boot/patches/worker.js";

const post = (kind, value) => postMessage([kind, value]);
let lab, preparing;

const jobs = {
  async start(files) {
    const pyodide = await startPyodide(files);
    for (const [path, source] of Object.entries(JSON.parse(new TextDecoder().decode(files.code)))) {
      pyodide.FS.mkdirTree(`/lab/${path.replace(/[^/]+$/, "")}`);
      pyodide.FS.writeFile(`/lab/${path}`, source);
    }
    // The solver keeps most of what it makes, so collecting often is wasted.
    pyodide.runPython("import gc, sys; gc.set_threshold(50_000); sys.path[0] = '/lab'");
    lab = pyodide.pyimport("web.lab.lab");
    confine();
  },

  /** A step at a time, so that a run need not wait for rules that it does not use. */
  prepare(rules) {
    clearTimeout(preparing);
    const steps = lab.prepare(rules);
    const step = () => steps.next().done || (preparing = setTimeout(step));
    preparing = setTimeout(step);
  },

  run: (request) => JSON.parse(lab.run(JSON.stringify(request), post)),
  open: (bytes) => JSON.parse(lab.read_file(bytes)),
};

onmessage = async ({ data: [job, value] }) => {
  try {
    post("answer", await jobs[job](value));
  } catch (error) {
    post("crash", `${error?.name}: ${error?.message}`);
  }
};
