// The student's code: storing it in the browser, opening and saving it, and its earlier versions.

import { load, save } from "../boot/storage.js";
import { course, key } from "./course.js";
import { $, download, draw, onClick } from "./draw.js";
import { Editor } from "./editor.js";
import { isFree, runJob } from "./jobs.js";
import * as outcome from "./outcome.js";
import { tick } from "./steps.js";

const MOST_FILE_BYTES = 2 ** 20; // more than Python accepts, so that it can say why not
const MOST_KEPT = 30; // earlier texts
const MOST_KEPT_SIZE = 300_000; // in characters, because the game's record shares the storage

let stored = load(key("code")); // as this tab last saw it
let unstored = []; // earlier texts that the browser would not keep
let fileName = course.file;

export const editor = new Editor($("editor"), course.label, stored ?? course.starter, onEdit);

/** `replaced` is the text before, if this edit took most of it away. */
function onEdit(code, replaced) {
  const found = load(key("code"));
  if (found !== stored) keep(found); // another tab wrote this while this one was asleep
  keep(replaced);
  $("unsaved").hidden = save(key("code"), code);
  stored = load(key("code"));
  showEarlier();
}

/** The texts that were replaced, the latest first. */
function earlier() {
  try {
    return [...unstored, ...JSON.parse(load(key("earlier")) ?? "[]")];
  } catch {
    return unstored;
  }
}

/** Add a text to the earlier ones, and drop the oldest if there is no room. */
function keep(text) {
  if (!text?.trim() || text === course.starter) return;
  const texts = [text];
  let size = text.length;
  for (const older of new Set(earlier())) {
    if (older === text) continue;
    size += older.length;
    if (size > MOST_KEPT_SIZE || texts.length === MOST_KEPT) break;
    texts.push(older);
  }
  unstored = save(key("earlier"), JSON.stringify(texts)) ? [] : texts;
}

const restorable = () => [...new Set(earlier())].filter((text) => text !== editor.code);

function showEarlier() {
  const texts = restorable();
  $("back").hidden = texts.length === 0;
  $("earlier").hidden = texts.length < 2;
  if (!$("earlier").open) return;
  const item = (text, place) =>
    draw(["li", {}, ["pre", {}, text], ["button", { "data-place": place }, "Bring this back"]]);
  $("earlier-list").replaceChildren(...texts.map(item));
}

function replace(code, name, status) {
  editor.replace(code);
  fileName = name;
  tick([]); // the ticks were earned by the code that has gone
  $("status").textContent = status;
}

function startAgain() {
  replace(course.starter, course.file, "This is the starting code again.");
  if (isFree()) outcome.reset();
}

function bringBack(place) {
  const status = "Your earlier code is back. What it replaced is kept too.";
  replace(restorable()[place], course.file, status);
}

/** Python decodes the file, so that it reads the same here as when it is marked. */
async function decode(file) {
  const unreadable = { error: "It could not be read. Try again." };
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer());
    const reply = await runJob("open", { bytes: [...bytes] });
    return reply.cause ? unreadable : reply;
  } catch {
    return unreadable;
  }
}

async function open(file) {
  const { code, error } = await decode(file);
  if (error) return $("status").replaceChildren(`${file.name} was not opened. ${error}`);
  replace(code, file.name.replace(/(\.py)?(\.txt)?$/i, ".py"), `Opened ${file.name}.`);
}

export function saveToFile() {
  download(fileName, editor.code, "text/x-python");
}

export function wireCode() {
  showEarlier();
  addEventListener("storage", (event) => {
    if (event.key === key("code") && event.newValue !== null) {
      if (!$("unsaved").hidden) keep(editor.code);
      stored = event.newValue;
      editor.replace(stored, true);
    }
    showEarlier();
  });
  addEventListener("beforeunload", (event) => {
    if (!$("unsaved").hidden) event.preventDefault();
  });
  onClick("open", () => $("file").click());
  $("file").addEventListener("change", ({ target }) => {
    if (target.files[0]) open(target.files[0]);
    target.value = ""; // so that the same file can be opened again
  });
  onClick("save", saveToFile);
  onClick("reset", startAgain);
  onClick("back", () => bringBack(0));
  $("earlier").addEventListener("toggle", showEarlier);
  onClick("earlier-list", ({ target: { dataset } }) => {
    if (dataset.place) bringBack(Number(dataset.place));
  });
  for (const command of ["undo", "indent", "outdent"]) {
    onClick(command, () => editor.do(command));
    // The editor keeps the focus, so a phone's keyboard stays open.
    $(command).addEventListener("mousedown", (event) => event.preventDefault());
  }
}
