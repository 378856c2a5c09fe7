// The course, which the address chooses: lab/, lab/#build or lab/#build&rules=thirteen.

// Each keeps its own code. `tags` choose its parts of the page, by their `data-only`.
const STRATEGY = {
  name: "strategy",
  label: "Your strategy",
  file: "strategy.py",
  starter: LAB.starters.strategy,
  keyPrefix: "",
  tags: ["strategy"],
};
const CLASSIC_GAME = {
  name: "build",
  title: "Write the game",
  label: "Your game",
  file: "game.py",
  starter: LAB.starters.build,
  rules: "classic",
  keyPrefix: "build-",
  tags: ["build", "classic"],
};
const THIRTEEN_GAME = {
  ...CLASSIC_GAME,
  title: "Write the game: Thirteen",
  starter: LAB.starters.thirteen,
  rules: "thirteen",
  keyPrefix: "build-thirteen-",
  tags: ["build", "thirteen"],
};

const fields = () => new URLSearchParams(location.hash.slice(1).toLowerCase());
const rulesInAddress = () => fields().get("rules")?.trim() ?? "classic";

function courseInAddress() {
  if (!fields().has("build")) return STRATEGY;
  return rulesInAddress() === "thirteen" ? THIRTEEN_GAME : CLASSIC_GAME;
}

export const course = courseInAddress();

// The lab's keys are separate from the game's, so that erasing a record leaves them alone.
export const key = (name) => `simple-blackjack-lab:${course.keyPrefix}${name}`;

if (course.title) document.title = `${course.title} · Blackjack`;
for (const part of document.querySelectorAll("[data-only]")) {
  if (!course.tags.includes(part.dataset.only)) part.remove();
}

function checkAddress() {
  if (courseInAddress() !== course) return location.reload();
  const isUnknown = course.name === "build" && rulesInAddress() !== course.rules;
  document.getElementById("unknown-rules").hidden = !isUnknown;
}

checkAddress();
addEventListener("hashchange", checkAddress);
