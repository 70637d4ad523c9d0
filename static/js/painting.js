// Paints a locked range: cells change at once, and each stroke is sent as it ends.
"use strict";

const STEP_PIXELS = 10; // well under a cell, so that a quick drag skips none
let brush = null;
let last;
let stroke = [];

function paint(cell, played) {
  if (!cell?.matches(".editable > button") || cell.getAttribute("aria-pressed") === String(played)) return;
  cell.setAttribute("aria-pressed", played);
  cell.className = played ? "fill-10" : "fill-0";
  stroke.push(`${cell.textContent}=${Number(played)}`);
}

function send() {
  const lock = document.querySelector(".editable")?.dataset.lock;
  if (stroke.length) calculator.send({ name: "do", value: `paint:${lock}:${stroke.join(" ")}` });
  stroke = [];
}

function endDrag() {
  if (brush === null) return;
  brush = null;
  send();
}

document.addEventListener("pointerdown", (event) => {
  const target = event.target;
  last = event;
  if (event.button !== 0 || !target.matches(".editable > button")) return;
  brush = target.getAttribute("aria-pressed") !== "true";
  paint(target, brush);
});
// A finger's events keep going to the cell where it landed, so look up the one that is under it.
document.addEventListener("pointermove", (event) => {
  if (brush === null) return;
  const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
  const steps = Math.ceil(Math.hypot(across, down) / STEP_PIXELS);
  for (let step = 1; step <= steps; step++) {
    paint(document.elementFromPoint(last.clientX + (across * step) / steps, last.clientY + (down * step) / steps), brush);
  }
  last = event;
});
document.addEventListener("pointerup", endDrag);
document.addEventListener("pointercancel", endDrag);

document.addEventListener("click", (event) => {
  if (!event.target.matches(".editable > button")) return;
  event.preventDefault();
  if (event.detail > 0) return; // a pointer's click has been painted already; a key's has not
  paint(event.target, event.target.getAttribute("aria-pressed") !== "true");
  send();
});

document.addEventListener("input", ({ target }) => {
  if (target.id === "id_display-top") document.getElementById("top-share").textContent = target.value;
});
