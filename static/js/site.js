// What every page adds to its forms. All of them also work without it.
"use strict";
document.documentElement.classList.add("scripted");

const COPIED_MS = 1500;

async function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  source.closest("details")?.setAttribute("open", "");
  // Where the clipboard is out of reach, as over plain HTTP, the selection lets the user copy it.
  getSelection().selectAllChildren(source);
  await navigator.clipboard.writeText(source.textContent.trim());
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), COPIED_MS);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  // By the second click of a double click, the button may have become another.
  if (button && event.detail > 1) return event.preventDefault();
  if (button?.dataset.copy) copy(button);
  if (button?.matches("[data-print]")) print();
});

document.addEventListener("submit", (event) => {
  if (event.target.dataset.once === "sent") event.preventDefault();
  else if ("once" in event.target.dataset) event.target.dataset.once = "sent";
});
