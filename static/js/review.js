// Files and filters that are sent at once, arrow keys for the next hand, and a list that keeps its place.
"use strict";

const upload = document.getElementById("upload");
if (upload) {
  const file = upload.querySelector("[type=file]");
  file.addEventListener("change", () => upload.requestSubmit());
  document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    file.files = event.dataTransfer.files;
    upload.requestSubmit();
  });
  // Back would otherwise send the same file again with whatever is pasted next.
  addEventListener("pageshow", ({ persisted }) => persisted && (file.value = ""));
}

// The fragment gives the focus back to the filter on the new page.
document.getElementById("filters")?.addEventListener("change", ({ target }) => {
  target.form.action = `${target.form.action.split("#")[0]}#${target.id}`;
  target.form.requestSubmit();
});

document.addEventListener("keydown", (event) => {
  const link = document.getElementById({ ArrowLeft: "previous", ArrowRight: "next" }[event.key]);
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (link && !isModified && !event.target.matches("input, textarea, select, #line")) link.click();
});

document.addEventListener("click", ({ target }) => target.dataset.opens && location.assign(target.dataset.opens));

let listScroll = 0;
document.addEventListener("htmx:beforeSwap", () => (listScroll = document.getElementById("list").scrollTop));
document.addEventListener("htmx:oobAfterSwap", () => (document.getElementById("list").scrollTop = listScroll));
for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(failure, () => document.getElementById("no-reply")?.removeAttribute("hidden"));
}

const [list, openRow, line] = ["#list", "#list [aria-current]", "#line"].map((each) => document.querySelector(each));
if (openRow) list.scrollTop = openRow.offsetTop - list.clientHeight / 2;
if (line) line.scrollLeft = line.scrollWidth;
document.querySelector("[aria-invalid=true]:is(input, textarea)")?.focus();
