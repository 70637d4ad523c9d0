// The keys of a question: F, C, R and A answer it, and Enter, the space bar or N goes on.
"use strict";

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input, textarea, select")) return;
  const key = event.key.toUpperCase();
  const answers = [...document.querySelectorAll("#moves button")].filter((button) => button.getAttribute("aria-keyshortcuts") === key);
  const goesOn = key === "N" || ([" ", "ENTER"].includes(key) && event.target.matches("body, #next"));
  const target = goesOn ? document.getElementById("next") : answers[0];
  if (!target) return;
  event.preventDefault();
  // With several sizes of raise, R steps through them and Enter picks one.
  if (answers.length > 1) answers[(answers.indexOf(document.activeElement) + 1) % answers.length].focus();
  else target.click();
});

for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
  document.addEventListener(failure, () => {
    const notice = document.getElementById("no-reply");
    notice?.removeAttribute("hidden");
    notice?.scrollIntoView({ block: "nearest" });
  });
}
