// The lab's worker. It runs Python away from the page, so an endless loop cannot freeze the page.
// A worker gets "start" and then just one more message. After replying to that, it is ended.

import { confine, startPyodide, takeSnapshot } from "../boot/patches/worker.js";

const post = (kind, value, transfer) => postMessage([kind, value], transfer);
const postNews = (kind, json) => post(kind, JSON.parse(json));
let pyodide;

/** Call a function of lab.py, whose last argument is always `postNews`. */
function callLab(name, ...values) {
  // No object of either language may be left in the other, or the snapshot could not be restored.
  const lab = pyodide.pyimport("web.lab.lab");
  const callable = lab[name].copy();
  try {
    return callable(...values, postNews);
  } finally {
    callable.destroy();
    lab.destroy();
  }
}

const handlers = {
  /** Start Python, from a snapshot if one is given. A snapshot does not include files. */
  async start({ files, snapshot }) {
    pyodide = await startPyodide(files, await snapshot?.arrayBuffer());
    const sources = JSON.parse(new TextDecoder().decode(files.code));
    for (const [path, source] of Object.entries(sources)) {
      pyodide.FS.mkdirTree(`/lab/${path.replace(/[^/]+$/, "")}`);
      pyodide.FS.writeFile(`/lab/${path}`, source);
    }
    pyodide.runPython("import sys; sys.path[0] = '/lab'; import web.lab.lab");
    confine();
    post("reply");
  },

  snapshot({ course, rules }) {
    callLab("prepare", course, rules);
    const snapshot = takeSnapshot(pyodide);
    post("reply", snapshot, [snapshot.buffer]);
  },

  /** `folder` maps paths to a teacher's files. A file is read only when Python opens it. */
  job({ job, request, folder }) {
    if (folder) {
      const empty = new Blob();
      const blobs = [...folder].map(([name, file]) => ({ name, data: file ?? empty }));
      pyodide.FS.mkdir("/class");
      pyodide.FS.mount(pyodide.FS.filesystems.WORKERFS, { blobs }, "/class");
    }
    post("reply", JSON.parse(callLab("run_job", job, JSON.stringify(request))));
  },
};

onmessage = async ({ data: [kind, value] }) => {
  try {
    await handlers[kind](value);
  } catch (error) {
    post("crash", `${error?.name}: ${error?.message}`);
  }
};
