// The course, which the address chooses, and the step and the rules, which are kept for next time.

import { load, save } from "../boot/storage.js";

const COURSES = {
  strategy: { name: "strategy", label: "Your strategy", file: "strategy.py", prefix: "" },
  build: { name: "build", label: "Your game", file: "game.py", prefix: "build-" },
};
const inAddress = () => COURSES[location.hash.toLowerCase() === "#build" ? "build" : "strategy"];
export const course = { ...inAddress(), starter: LAB[inAddress().name] };

// The lab's keys are apart from the game's, so that erasing a record leaves them alone.
export const key = (name) => `simple-blackjack-lab:${course.prefix}${name}`;

const form = document.getElementById("rules");
const { preset, decks, h17, other } = form.elements;
for (const part of document.querySelectorAll("[data-course]")) {
  if (part.dataset.course !== course.name) part.remove();
}
const lessons = [...document.querySelectorAll("[data-step]")];
const radios = [...document.getElementsByName("step")];

const passed = () => load(key("passed")) ?? ""; // the steps' digits

/** The chosen step's number, and all the steps in the form of `Step` in result.py. */
export function steps() {
  return {
    step: lessons.findIndex((lesson) => !lesson.hidden) + 1,
    steps: lessons.map(({ dataset }) => ({
      number: +dataset.step,
      goal: +dataset.goal,
      plots: "plots" in dataset,
      needs_class: "needsClass" in dataset,
    })),
  };
}

export function chooseStep(number) {
  const radio = radios[number - 1] ?? radios[0];
  radio.checked = true;
  for (const lesson of lessons) lesson.hidden = lesson.dataset.step !== radio.value;
  save(key("step"), radio.value);
  return radio;
}

/** A strategy's step stays done. A game's is done only while the code still passes it. */
export function tick(numbers) {
  const done = new Set([...numbers.join(""), ...(course.name === "build" ? "" : passed())]);
  for (const radio of radios) {
    const { value } = radio;
    radio.nextElementSibling.textContent = done.has(value) ? `${value} ✓` : value;
    radio.setAttribute("aria-label", done.has(value) ? `${value}, done` : value);
  }
  save(key("passed"), [...done].join(""));
}

/** The rules, as `read_rules` takes them. */
export function chosenRules() {
  const changes = [
    decks.value !== usualDecks() && `decks=${decks.value}`,
    h17.checked && "dealer_hits_soft_17=yes",
  ];
  return [preset.value, ...changes, other.value.trim()].filter(Boolean).join(",");
}

const usualDecks = () => preset.selectedOptions[0].dataset.decks;

function showRules() {
  document.getElementById("rules-summary").textContent = chosenRules().replaceAll(",", ", ");
  document.getElementById("rules-in-hint").textContent = JSON.stringify(chosenRules());
}

export function wireChoices(onRules) {
  addEventListener("hashchange", () => inAddress().name === course.name || location.reload());
  if (course.name === "build") document.title = "Write the game · Blackjack";
  chooseStep(load(key("step")));
  tick([...passed()]);
  for (const radio of radios) radio.addEventListener("change", () => chooseStep(radio.value));
  if (form.isConnected) wireRules(onRules);
}

function wireRules(onRules) {
  const kept = new URLSearchParams(load(key("rules")) ?? "");
  for (const select of [preset, decks]) {
    select.value = kept.get(select.name);
    select.selectedIndex = Math.max(select.selectedIndex, 0);
  }
  h17.checked = kept.has("h17");
  other.value = kept.get("other") ?? "";
  showRules();
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    if (target === preset) decks.value = usualDecks();
    save(key("rules"), new URLSearchParams(new FormData(form)));
    showRules();
    onRules();
  });
}
