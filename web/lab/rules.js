// The rules. In the strategy course they are chosen in a form, and kept for the next visit.

import { load, save } from "../boot/storage.js";
import { course, key } from "./course.js";
import { $ } from "./draw.js";

const form = $("rules"); // null in the other course

const usualDecks = () => form.elements.preset.selectedOptions[0].dataset.decks;

/** The rules as text, in the form that `read_rules` takes. */
export function chosenRules() {
  if (!form) return course.rules;
  const { preset, decks, h17, other } = form.elements;
  const parts = [preset.value];
  if (decks.value !== usualDecks()) parts.push(`decks=${decks.value}`);
  if (h17.checked) parts.push("dealer_hits_soft_17=yes");
  if (other.value.trim()) parts.push(other.value.trim());
  return parts.join(",");
}

function showRules() {
  $("rules-summary").textContent = chosenRules().replaceAll(",", ", ");
  $("rules-in-hint").textContent = JSON.stringify(chosenRules());
}

export function wireRules(onChange) {
  if (!form) return;
  const { preset, decks, h17, other } = form.elements;
  const stored = new URLSearchParams(load(key("rules")) ?? "");
  for (const select of [preset, decks]) {
    select.value = stored.get(select.name);
    if (select.selectedIndex < 0) select.selectedIndex = 0;
  }
  h17.checked = stored.has("h17");
  other.value = stored.get("other") ?? "";
  showRules();

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    if (target === preset) decks.value = usualDecks();
    save(key("rules"), new URLSearchParams(new FormData(form)));
    showRules();
    onChange();
  });
}
