// A file that is chosen or dropped, or text that is pasted into the empty box, is read at once.
"use strict";

const box = document.getElementById("box");
const file = box.querySelector("[type=file]");

file.addEventListener("change", () => box.requestSubmit());
box.addEventListener("paste", ({ target }) => target.value || setTimeout(() => box.requestSubmit()));
document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  file.files = event.dataTransfer.files;
  box.requestSubmit();
});
// Back would otherwise send the same file again with whatever is pasted next.
addEventListener("pageshow", () => (file.value = ""));
