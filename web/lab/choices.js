// The step and the rules that are chosen on the page. Both are kept for the next visit.

import { load, save } from "../boot/storage.js";

export const course = {
  name: "strategy",
  label: "Your strategy",
  file: "strategy.py",
  starter: LAB.starter,
};

// The lab's keys are apart from the game's, so that erasing a record leaves them alone.
export const key = (name) => `simple-blackjack-lab:${name}`;

const lessons = [...document.querySelectorAll("[data-step]")];
const radios = [...document.getElementsByName("step")];
const form = document.getElementById("rules");
const { preset, decks, h17, other } = form.elements;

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

export function markPassed(number) {
  radios[number - 1].nextElementSibling.textContent = `${number} ✓`;
  radios[number - 1].setAttribute("aria-label", `${number}, done`);
  if (!passed().includes(number)) save(key("passed"), passed() + number);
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
  chooseStep(load(key("step")));
  for (const radio of radios) {
    radio.addEventListener("change", () => chooseStep(radio.value));
    if (passed().includes(radio.value)) markPassed(radio.value);
  }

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
