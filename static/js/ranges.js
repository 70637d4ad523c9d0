// A hand's figures on hover or focus, and arrow keys in place of 169 tab stops.
"use strict";

function showReading(event) {
  const cell = event.target.closest?.(".grid > *");
  const line = cell?.closest(".range")?.querySelector(".reading");
  if (line) line.textContent = cell.dataset.reading ?? cell.getAttribute("aria-label");
}

function keepOneTabStop(grid, stop) {
  for (const cell of grid.children) cell.tabIndex = cell === stop ? 0 : -1;
}

function prepareGrids() {
  for (const grid of document.querySelectorAll(".grid:has(> button)")) {
    keepOneTabStop(grid, grid.querySelector(":focus") ?? grid.querySelector("[aria-pressed=true]") ?? grid.firstElementChild);
  }
}

document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 }[event.key];
  if (!step || !event.target.matches(".grid > button")) return;
  event.preventDefault();
  const grid = event.target.parentElement;
  const next = grid.children[[...grid.children].indexOf(event.target) + step];
  if (!next) return;
  keepOneTabStop(grid, next);
  next.focus();
});
document.addEventListener("pointerover", showReading);
document.addEventListener("focusin", showReading);
document.addEventListener("htmx:afterSwap", prepareGrids);
prepareGrids();
