// What every page adds to its forms. All of them also work without it.
"use strict";
document.documentElement.classList.add("scripted");

const PAUSE_MS = 300;
const MAX_FILE_BYTES = 5 * 2 ** 20;
let pause;
let openDetails = [];
let anchor;
let wantsResults = false;

function setState(state) {
  const form = document.getElementById("calculator");
  form.className = state;
  document.getElementById("failure").hidden = state !== "failed";
}

// Until `send` has run, no reply is swapped in.
function afterPause(send, milliseconds = PAUSE_MS) {
  clearTimeout(pause);
  pause = setTimeout(send, milliseconds);
}

function fail(reason) {
  const message = document.getElementById("failure");
  message.textContent = message.dataset[reason];
  setState("failed");
}

document.addEventListener("input", (event) => {
  if (!event.target.closest("#inputs") || event.target.closest("[data-quiet]")) return;
  if (event.target.id === "id_payouts") for (const preset of document.querySelectorAll("#id_preset")) preset.value = "";
  setState("stale");
  afterPause(() => htmx.trigger("#inputs", "typed"));
});

document.addEventListener("change", ({ target }) => {
  if (target.files?.[0]?.size > MAX_FILE_BYTES) {
    target.value = "";
    fail("large");
  } else if (target.dataset.presses) {
    // Arrow keys change a slider or a list at every step.
    setState("stale");
    afterPause(() => document.getElementById(target.dataset.presses).click(), PAUSE_MS / 2);
  }
});

// The pasted text reaches the field only after this event.
document.addEventListener("paste", ({ target }) => {
  setTimeout(() => document.querySelector(`[data-on-paste="${target.id}"]`)?.click());
});

document.addEventListener("htmx:beforeRequest", () => {
  clearTimeout(pause);
  pause = undefined;
  setState("stale");
});

document.addEventListener("htmx:beforeSwap", (event) => {
  // Text typed since this request left is about to be sent, so the reply is already out of date.
  if (pause) event.detail.shouldSwap = false;
  openDetails = [...document.querySelectorAll("details[id][open]")].map((details) => details.id);
  anchor = ["decision", document.activeElement.id]
    .map((id) => ({ id, box: document.getElementById(id)?.getBoundingClientRect() }))
    .findLast(({ box }) => box?.height > 1 && box.bottom > 0 && box.top < innerHeight);
});

document.addEventListener("htmx:afterSwap", () => {
  for (const id of openDetails) document.getElementById(id)?.setAttribute("open", "");
  for (const field of document.querySelectorAll("#calculator [aria-describedby]")) {
    const note = document.getElementById(field.getAttribute("aria-describedby"));
    field.setAttribute("aria-invalid", Boolean(note?.classList.contains("wrong")));
  }
  setState("");
  // What the user is working on stays where it is on the screen, whatever has grown or shrunk above it.
  const kept = document.getElementById(anchor?.id);
  if (kept) scrollBy(0, kept.getBoundingClientRect().top - anchor.box.top);
  // On a phone the results lie below the whole form.
  if (wantsResults && matchMedia("(max-width: 56rem)").matches) {
    if (!document.querySelector(".mistakes")) document.getElementById("results").scrollIntoView();
    else document.querySelector(".inputs .note.wrong")?.scrollIntoView({ block: "center" });
  }
  wantsResults = false;
});

document.addEventListener("htmx:sendError", () => fail("network"));
document.addEventListener("htmx:timeout", () => fail("network"));
document.addEventListener("htmx:responseError", (event) => {
  fail({ 413: "large", 429: "busy", 503: "busy" }[event.detail.xhr.status] ?? "server");
  if (event.detail.xhr.status === 503 && event.target.id === "inputs") {
    afterPause(() => htmx.trigger("#inputs", "typed"), 1000 * (event.detail.xhr.getResponseHeader("Retry-After") ?? 5));
  }
});

async function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  source.closest("details")?.setAttribute("open", "");
  // Where the clipboard is out of reach, as over plain HTTP, the selection lets the user copy it.
  getSelection().selectAllChildren(source);
  await navigator.clipboard.writeText(source.textContent.trim());
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.copied;
  setTimeout(() => (button.textContent = button.dataset.label), 1500);
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("a, button");
  if (target?.dataset.copy) copy(target);
  if (target?.matches("[data-print]")) print();
  wantsResults = Boolean(target?.matches("[data-to-results]"));
  if (target?.matches(".language") && location.search) {
    // The address has followed the typing since the page was drawn.
    target.search = `${location.search}&lang=${target.lang}`;
  }
});
