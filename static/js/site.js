// What every page adds to its forms. All of them also work without it.
"use strict";
document.documentElement.classList.add("scripted");

const COPIED_MS = 1500;
const SAME_PLACE_PIXELS = 8;
let lastClick;

async function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  source.closest("details")?.setAttribute("open", "");
  // Where the clipboard is out of reach, as over plain HTTP, the selection lets the user copy it.
  getSelection().selectAllChildren(source);
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(source.textContent.trim());
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), COPIED_MS);
}

// By the second click of a double click, the button may have become another. Quick taps on neighbours are two presses.
function isRepeat(event, button) {
  const [before, now] = [lastClick, (lastClick = { id: button.id, x: event.clientX, y: event.clientY })];
  return event.detail > 1 && (before?.id === now.id || Math.hypot(now.x - before?.x, now.y - before?.y) < SAME_PLACE_PIXELS);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button && isRepeat(event, button)) return event.preventDefault();
  if (button?.dataset.copy) copy(button);
  if (button?.matches("[data-print]")) print();
});

document.addEventListener("submit", (event) => {
  if (event.target.dataset.once === "sent") event.preventDefault();
  else if ("once" in event.target.dataset) event.target.dataset.once = "sent";
});
addEventListener("pageshow", () => document.querySelector("[data-once]")?.setAttribute("data-once", ""));
