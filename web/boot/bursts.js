// Debounces clicks and keys: one burst of presses is one press. A press that is dropped keeps its
// burst going, so drumming never gets through, while a press after a short pause always does.

import { pressOfKey } from "./keys.js";

export const BURST_GAP = 300; // milliseconds: longer than the gap in a double tap
const DRUM_GAP = 600; // the same for Enter, when the game has moved the focus under it
const SAME_SPOT = 24; // pixels
const HABIT_GAP = 1000; // Deal comes where a finger may still be tapping Hit or Stand
const SAME_FINGER = 48; // pixels
const TAKES_FOCUS = "#deal, #hit, #next, #summary-action, .close";

function isByTheMoves({ clientX: x, clientY: y }) {
  const box = document.getElementById("moves")?.getBoundingClientRect();
  return box && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) < SAME_SPOT;
}

export function dropBursts() {
  let lastClick = { timeStamp: -Infinity };
  let lastMove = { timeStamp: -Infinity };
  let lastKey = { timeStamp: -Infinity };
  let keyIsDropped = false;

  const drop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const onClick = (event) => {
    const { target, detail, timeStamp, clientX, clientY } = event;
    if (!detail) {
      if (keyIsDropped) drop(event); // the click that Enter or Space makes
      keyIsDropped = false;
      return;
    }
    const before = lastClick;
    const label = target.matches("input") ? null : target.closest("label");
    const isByMoves = isByTheMoves(event);
    lastClick = { timeStamp, clientX, clientY, isByMoves, passesTo: label?.control };
    if (isByMoves) dispatchEvent(new Event("blackjack:rest")); // they go dim while they would drop one
    if (before.passesTo === target && timeStamp - before.timeStamp < 50) return;
    if (target.closest("[data-repeats], input[type=text], textarea, select, code")) return;
    // iOS counts every tap as a first click, so the time and the place have to tell.
    const away = (click) => Math.hypot(clientX - click.clientX, clientY - click.clientY);
    const isNear = away(before) < SAME_SPOT;
    const isSoon = timeStamp - before.timeStamp < BURST_GAP;
    const isAnotherMove = before.isByMoves && target.closest("#moves");
    const isHabit = timeStamp - lastMove.timeStamp < HABIT_GAP && away(lastMove) < SAME_FINGER;
    const goesOn = target.closest("#deal, #next, #see-score");
    if (!goesOn && (isHabit || target.closest("#hit, #stand"))) lastMove = lastClick;
    if (detail > 1 || (isSoon && (isNear || isAnotherMove)) || (goesOn && isHabit)) drop(event);
  };

  const onKey = (event) => {
    const { target, key, timeStamp, repeat } = event;
    if (key === " " && repeat) return; // however long Space is held, it clicks once, on release
    const before = lastKey;
    const gap = key === before.key ? timeStamp - before.timeStamp : Infinity;
    const isBurst = repeat || gap < BURST_GAP;
    if (key === "Enter" || key === " ") {
      const hasMoved = target !== before.target;
      keyIsDropped = hasMoved ? gap < DRUM_GAP && target.matches(TAKES_FOCUS) : isBurst;
      keyIsDropped = (keyIsDropped || repeat) && !target.closest("[data-repeats]");
      lastKey = { key, timeStamp, target: keyIsDropped ? before.target : target };
    } else {
      keyIsDropped = false;
      lastKey = { key, timeStamp };
      if (isBurst && pressOfKey(event)) drop(event);
    }
  };

  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("keyup", () => setTimeout(() => (keyIsDropped = false)), true);
}
