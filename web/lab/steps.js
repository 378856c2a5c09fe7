// The steps of the course: which is chosen, and which are ticked. Both are kept for the next visit.

import { load, save } from "../boot/storage.js";
import { key } from "./course.js";

const lessons = [...document.querySelectorAll("[data-step]")];
const radios = [...document.getElementsByName("step")];

/** The chosen step's number, and every step in the form of `StrategyStep` in result.py. */
export function stepsForRequest() {
  return {
    step: Number(radios.find((radio) => radio.checked).value),
    steps: lessons.map(({ dataset }) => ({
      number: Number(dataset.step),
      goal: Number(dataset.goal),
      plots: "plots" in dataset,
      needs_class: "needsClass" in dataset,
    })),
  };
}

/** Show a step's lesson, or the first lesson if there is no such step. Returns its radio button. */
export function chooseStep(number) {
  const radio = radios.find(({ value }) => value === number) ?? radios[0];
  radio.checked = true;
  for (const lesson of lessons)
    lesson.classList.toggle("chosen", lesson.dataset.step === radio.value);
  save(key("step"), radio.value);
  return radio;
}

/** Tick these steps, and no others. */
export function tick(numbers) {
  const digits = numbers.join(""); // as they are stored: "124" means steps 1, 2 and 4
  for (const radio of radios) {
    const isDone = digits.includes(radio.value);
    const name = radio.nextElementSibling;
    name.classList.toggle("done", isDone);
    radio.setAttribute("aria-label", isDone ? `${name.textContent}, done` : name.textContent);
  }
  save(key("passed"), digits);
}

export function wireSteps() {
  chooseStep(load(key("step")));
  tick([...(load(key("passed")) ?? "")]);
  for (const radio of radios) radio.addEventListener("change", () => chooseStep(radio.value));
  // eslint-disable-next-line baseline/use-baseline -- every supported browser has print()
  document.getElementById("print")?.addEventListener("click", () => print());
}
