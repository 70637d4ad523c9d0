// Paints a locked range while a brush is chosen: cells change at once, and each stroke is sent as it ends.
"use strict";

const STEP_PIXELS = 10; // well under a cell, so that a quick drag skips none
let brush = null; // the button of the move that this stroke paints
let last;
let stroke = [];

// A stroke that starts on a hand which already has the brush's move erases.
function brushFor(cell) {
  const brushes = [...document.querySelectorAll(".painting [data-move]")];
  return cell.ariaPressed === "true" ? brushes.at(-1) : brushes.find((each) => each.ariaPressed === "true");
}

function paint(cell) {
  if (!cell?.matches(".editable > button") || stroke.includes(cell.textContent)) return;
  cell.ariaPressed = brush.ariaPressed;
  cell.className = `painted ${brush.dataset.colour}`;
  stroke.push(cell.textContent);
}

function send() {
  const lock = document.querySelector(".editable")?.dataset.lock;
  if (lock) calculator.send({ name: "do", value: `paint:${lock}:${brush.dataset.move}:${stroke.join(" ")}` });
  [brush, stroke] = [null, []];
}

function endDrag() {
  if (brush) send();
}

document.addEventListener("pointerdown", (event) => {
  const target = event.target;
  last = event;
  if (event.button !== 0 || !target.matches(".editable > button")) return;
  brush = brushFor(target);
  paint(target);
});
// A finger's events keep going to the cell where it landed, so look up the one that is under it.
document.addEventListener("pointermove", (event) => {
  if (brush === null) return;
  const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
  const steps = Math.ceil(Math.hypot(across, down) / STEP_PIXELS);
  for (let step = 1; step <= steps; step++) {
    paint(document.elementFromPoint(last.clientX + (across * step) / steps, last.clientY + (down * step) / steps));
  }
  last = event;
});
document.addEventListener("pointerup", endDrag);
document.addEventListener("pointercancel", endDrag);

document.addEventListener("click", (event) => {
  if (!event.target.matches(".editable > button")) return;
  event.preventDefault();
  if (event.detail > 0) return; // a pointer's click has been painted already; a key's has not
  brush = brushFor(event.target);
  paint(event.target);
  send();
});

document.addEventListener("input", ({ target }) => {
  if (target.id === "id_display-top") document.getElementById("top-share").textContent = `${target.value}%`;
});
