// What drills and homework add to their pages. All of them also work without it.
"use strict";

// The server counts days in this zone.
document.cookie = `time_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; max-age=31536000; samesite=lax`;

// The keys of a question: F, C, R and A answer it, and Enter, the space bar or N goes on.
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

// A refusal is a page whose heading names the cause, and whose first paragraph says what to do.
function causeOf(reply) {
  const page = new DOMParser().parseFromString(reply.responseText, "text/html");
  const [cause, advice] = [page.querySelector("#main h1"), page.querySelector("#main h1 + p")];
  return cause && advice ? `${cause.textContent}. ${advice.textContent}` : "";
}

for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
  document.addEventListener(failure, (event) => {
    const notice = document.getElementById("no-reply");
    if (!notice) return;
    notice.textContent = causeOf(event.detail.xhr) || notice.dataset.silence;
    notice.hidden = false;
    notice.scrollIntoView({ block: "nearest" });
  });
}

// A form with data-unsaved says when it holds something that is not saved, and the browser asks before leaving it.
document.addEventListener("input", (event) => {
  const form = event.target.closest("[data-unsaved]");
  if (!form) return;
  form.dataset.unsaved = "yes";
  form.querySelector("#unsaved").hidden = false;
  form.querySelectorAll(".outcome").forEach((outcome) => outcome.remove());
});
document.addEventListener("submit", (event) => {
  if (event.target.matches("[data-unsaved]")) event.target.dataset.unsaved = "";
});
addEventListener("beforeunload", (event) => {
  if (document.querySelector("[data-unsaved=yes]")) event.preventDefault();
});

// In "Add to homework" a title means a new set, so the list and the title are kept in step.
document.addEventListener("input", (event) => {
  if (!event.target.closest("#collect")) return;
  const { homework, title } = event.target.form.elements;
  if (event.target === title && title.value.trim()) homework.value = "";
  if (event.target === homework) title.disabled = homework.value !== "";
});

// A request waits only so long for the solves that homework needs, so the form is sent until they are done.
document.getElementById("still-solving")?.closest("form").requestSubmit();
