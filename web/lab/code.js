// The student's code: its editor, its place in the browser, its files, and the texts it replaced.

import { load, save } from "../boot/storage.js";
import { course, key } from "./choices.js";
import { $, download, draw, onClick } from "./draw.js";
import { Editor } from "./editor.js";
import { MOST_FILE_BYTES, readFile } from "./jobs.js";

const MOST_KEPT = 30; // earlier texts
const MOST_KEPT_SIZE = 300_000; // characters of them: the game's record shares the storage

let stored = load(key("code")); // as this tab last saw it
let unstored = []; // earlier texts that the browser would not keep
let fileName = course.file;

export const editor = new Editor($("editor"), course.label, stored ?? course.starter, onEdit);

/** `replaced` is the text before, if this edit took most of it away. */
function onEdit(code, replaced) {
  const found = load(key("code"));
  if (found !== stored) keep(found); // a tab that was asleep has missed another's work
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

function keep(text) {
  if (!text?.trim() || text === course.starter) return;
  let room = MOST_KEPT_SIZE;
  const texts = [...new Set([text, ...earlier()])]
    .filter((each, place) => (room -= each.length) >= 0 || place === 0)
    .slice(0, MOST_KEPT);
  unstored = save(key("earlier"), JSON.stringify(texts)) ? [] : texts;
}

const others = () => [...new Set(earlier())].filter((text) => text !== editor.code);

function showEarlier() {
  const texts = others();
  $("back").hidden = texts.length === 0;
  $("earlier").hidden = texts.length < 2;
  if (!$("earlier").open) return;
  const item = (text, place) =>
    draw(["li", {}, ["pre", {}, text], ["button", { "data-place": place }, "Bring this back"]]);
  $("earlier-list").replaceChildren(...texts.map(item));
}

function replace(code, name, said) {
  editor.replace(code);
  fileName = name;
  $("status").textContent = said;
}

function bringBack(place) {
  replace(others()[place], course.file, "Your earlier code is back. What it replaced is kept too.");
}

async function open(file) {
  const { code, error } = await readFile(file.slice(0, MOST_FILE_BYTES));
  if (error) return $("status").replaceChildren(`${file.name} was not opened. ${error}`);
  replace(code, file.name.replace(/(\.py)?(\.txt)?$/i, ".py"), `Opened ${file.name}.`);
}

export function wireCode() {
  showEarlier();
  addEventListener("storage", (event) => {
    if (event.key === key("code") && event.newValue !== null) {
      if (!$("unsaved").hidden) keep(editor.code);
      editor.replace((stored = event.newValue), true);
    }
    showEarlier();
  });
  addEventListener("beforeunload", (event) => $("unsaved").hidden || event.preventDefault());
  onClick("open", () => $("file").click());
  $("file").addEventListener("change", ({ target }) => {
    if (target.files[0]) open(target.files[0]);
    target.value = ""; // so that the same file can be opened again
  });
  onClick("save", () => download(fileName, editor.code, "text/x-python"));
  onClick("reset", () => replace(course.starter, course.file, "This is the starting code again."));
  onClick("back", () => bringBack(0));
  $("earlier").addEventListener("toggle", showEarlier);
  onClick("earlier-list", ({ target: { dataset } }) => dataset.place && bringBack(+dataset.place));
  for (const command of ["undo", "indent", "outdent"]) {
    onClick(command, () => editor.do(command));
    $(command).addEventListener("mousedown", (event) => event.preventDefault()); // keeps the keyboard
  }
}
