// Marking a class: each of the teacher's files is run in the worker, and the table grows.

import { chosenRules, course } from "./choices.js";
import { $, download, onClick } from "./draw.js";
import { ask, isFree, MOST_FILE_BYTES, STOPPED } from "./jobs.js";
import * as outcome from "./outcome.js";

let csv;

/** The files' bytes by path. Of a big one, the start is enough for Python to refuse it. */
async function read(files) {
  const folder = new Map();
  for (const file of files) {
    const path = file.webkitRelativePath || file.name;
    const isWanted = file.size < MOST_FILE_BYTES || /\.(py|zip)$/i.test(path) || path === file.name;
    if (isWanted) folder.set(path, await file.slice(0, MOST_FILE_BYTES).arrayBuffer());
  }
  return folder;
}

async function markClass(files) {
  outcome.begin();
  const folder = await read(files).catch(() => null);
  if (!folder) return outcome.finish("A file could not be read. Choose them again.");
  const task = { course: course.name, rules: chosenRules() };
  const chosen = new Set(files.map((it) => (it.webkitRelativePath || it.name).split("/")[0]));
  const listed = await ask("list", { ...task, chosen: [...chosen] }, { folder });
  if (!listed.names) {
    outcome.show(listed.shown ?? []);
    return outcome.finish(listed.said ?? listed.cause);
  }

  const marks = [];
  let shown = 0;
  for (const name of listed.names) {
    const status = `Marking ${marks.length + 1} of ${listed.names.length}: ${name}`;
    let known = {};
    const onNews = (_, value) => (known = value);
    const { mark, cause } = await ask("mark", { ...task, name, status }, { folder, onNews });
    if (cause === STOPPED) break;
    marks.push(mark ?? { file: name, cause, known });
    const table = await ask("table", { ...task, marks });
    if (table.cause) break;
    [csv, shown] = [table.csv, marks.length];
    outcome.show(table.shown, task.rules);
    if (shown === 1) outcome.bringIntoSight();
  }
  outcome.finish("");
  const start = shown < listed.names.length ? "Stopped. " : "";
  $("status").textContent = `${start}Marked ${shown} of ${listed.names.length}.`;
}

export function wireClassroom() {
  for (const kind of ["files", "folder"]) {
    onClick(`choose-${kind}`, () => isFree() && $(`class-${kind}`).click());
    $(`class-${kind}`).addEventListener("change", async ({ target }) => {
      if (target.files.length && isFree()) await markClass([...target.files]);
      target.value = ""; // so that the same can be chosen again
    });
  }
  onClick("result", ({ target }) => {
    if ("csv" in target.dataset) download("marks.csv", csv, "text/csv");
  });
}
