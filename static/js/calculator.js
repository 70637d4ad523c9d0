// Turns what the user does in a calculator into requests. htmx sends them from #sender, one at a time and in order,
// reads the form as each one leaves, and swaps the reply.
"use strict";

(() => {
  const PAUSE_MS = 300;
  const SAME_STEP_MS = 3000;
  const MAX_FILE_BYTES = 5 * 2 ** 20;
  const PRESSABLE = "button, a, label, summary";
  const byId = (id) => document.getElementById(id);
  const form = byId("calculator");
  const sender = byId("sender");

  // A request is the name and value of a button. Typing is one too, and the only one that a later request replaces.
  let newest; // the last request that was made, until it is answered
  let current; // the one that is on its way
  let unanswered = []; // what "Try again" sends
  const edited = new Set(); // the fields changed since the current request left
  let pause, retry, leaveTo, beforeSwap, pressed;
  let lastStep = {};
  if (form.dataset.address) history.replaceState(null, "", form.dataset.address); // the home page's box led here
  let address = location.pathname + location.search;
  // A list that came from that box waits to be confirmed, on a phone far below the example's rows.
  form.querySelector(".reading .confirm")?.scrollIntoView({ block: "nearest" });

  const isTyping = (request) => request?.name === "typing";
  const isLastWord = () => current === newest && !pause;
  const isIdle = () => !newest && !pause;
  const isPainting = () => Boolean(form.querySelector("#results .editable"));
  const hasUnsentStrokes = () => isPainting() && edited.size > 0;

  function setState(state) {
    form.className = state;
    byId("failure").hidden = state !== "failed";
  }

  function fail(reason, cause = "") {
    byId("failure-text").textContent = cause + byId("failure").dataset[reason];
    byId("try-again").hidden = reason === "large";
    setState("failed");
    if (leaveTo) location.assign(leaveTo);
  }

  function send(request) {
    // A button of the result names its decision, so pressing it again before the reply asks for nothing new.
    if (request.name === "show" && newest?.name === "show" && newest.value === request.value) return;
    clearTimeout(pause);
    clearTimeout(retry);
    pause = undefined;
    unanswered = [];
    newest = request;
    setState("stale");
    if (isTyping(current)) htmx.trigger(sender, "htmx:abort");
    htmx.trigger(sender, "send", { request });
  }

  function tryAgain() {
    const requests = unanswered.length ? unanswered : [{ name: "", value: "" }];
    requests.forEach(send);
  }

  sender.addEventListener("htmx:configRequest", (event) => {
    const { formData, triggeringEvent } = event.detail;
    const { request } = triggeringEvent.detail;
    if (isTyping(request) && request !== newest) return event.preventDefault();
    if (unanswered.length) {
      unanswered.push(request); // it builds on one that failed
      return event.preventDefault();
    }
    if (isTyping(request) || request.name === "show") {
      for (const field of form.querySelectorAll("[data-on-demand] [name]")) formData.delete(field.name);
    }
    if (request.name) formData.set(request.name, request.value);
    current = request;
    edited.clear();
  });

  // xhr.status is 0 where there was no reply.
  function explain(xhr) {
    const after = xhr.getResponseHeader("Retry-After");
    if (!after) return fail({ 0: "network", 413: "large" }[xhr.status] ?? "server");
    const cause = new DOMParser().parseFromString(xhr.response, "text/html").querySelector("h1")?.textContent;
    fail("busy", `${cause || byId("failure").dataset.cause}. `);
    const wait = /^\d+$/.test(after) ? 1000 * after : Date.parse(after) - Date.parse(xhr.getResponseHeader("Date"));
    clearTimeout(retry);
    retry = setTimeout(tryAgain, wait > 1000 ? wait : 1000);
  }

  for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    form.addEventListener(failure, ({ target, detail }) => {
      if (target === sender) {
        unanswered.push(current);
        current = newest = undefined;
      }
      if (isIdle()) explain(detail.xhr); // otherwise a poll failed, and the request that is out will tell
    });
  }
  sender.addEventListener("htmx:sendAbort", () => (current = undefined));

  // A poll that is answered again takes back its own failure.
  form.addEventListener("htmx:afterOnLoad", ({ target, detail }) => {
    if (target !== sender && detail.successful && !unanswered.length && isIdle()) setState("");
  });

  sender.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const isAnswer = [200, 422].includes(detail.xhr.status);
    detail.isError = !isAnswer;
    detail.shouldSwap = isAnswer && (isLastWord() || !isTyping(current));
    const focused = document.activeElement;
    const open = [...document.querySelectorAll("details[id][open]")].map((details) => details.id);
    const anchor = ["decision", focused.id]
      .map((id) => ({ id, box: byId(id)?.getBoundingClientRect() }))
      .findLast(({ box }) => box?.height > 1 && box.bottom > 0 && box.top < innerHeight);
    beforeSwap = { focused, open, anchor };
  });

  // A result that is already out of date is not shown, so that what the user aims at stays put.
  // Nor does typing take away a grid that is being painted.
  document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
    if (!detail.target.matches("[data-result]")) return;
    const hidesGrid = detail.target.id === "results" && isPainting() && !detail.fragment.querySelector(".range-editor");
    if (!isLastWord() || (hidesGrid && isTyping(current))) {
      detail.shouldSwap = false;
      detail.target.classList.add("outdated");
    }
  });

  sender.addEventListener("htmx:afterOnLoad", ({ detail }) => {
    if (!detail.successful) return;
    const request = current;
    current = undefined;
    if (request === newest) newest = undefined;
    leaveTo = detail.xhr.getResponseHeader("Leave-To") ?? leaveTo;
    restore(beforeSwap);
    record(detail.xhr.getResponseHeader("HX-Push-Url") ?? address, request);
    form.dispatchEvent(new CustomEvent("answered", { bubbles: true, detail: { isIdle: isIdle() } }));
    if (hasUnsentStrokes()) byId("results").classList.add("outdated");
    if (!isIdle()) return;
    setState("");
    if (request.value === "add") form.querySelector(".row:last-of-type [name$=-stack]")?.focus();
    if (request.toResults) showOutcome();
    if (request.scrollsTo) bringIntoView(byId(request.scrollsTo));
    if (byId(request.reveals)) reveal(byId(request.reveals));
    if (leaveTo) location.assign(leaveTo);
    leaveTo = undefined;
  });

  function restore({ focused, open, anchor }) {
    for (const id of open) byId(id)?.setAttribute("open", "");
    for (const field of edited) {
      if (byId(field.id) === field) continue;
      const checked = field.checked;
      byId(field.id)?.replaceWith(field);
      field.checked = checked;
    }
    if (document.activeElement !== byId(focused.id)) byId(focused.id)?.focus({ preventScroll: true });
    for (const field of form.querySelectorAll("[aria-describedby]")) {
      field.setAttribute("aria-invalid", Boolean(byId(field.getAttribute("aria-describedby"))?.matches(".wrong")));
    }
    // What the user is working on stays where it is on the screen, whatever has grown or shrunk above it.
    if (anchor && byId(anchor.id)) scrollBy(0, byId(anchor.id).getBoundingClientRect().top - anchor.box.top);
  }

  // On a phone the open form hides the result, and on a desktop a folded one would hide a mistake.
  function showOutcome() {
    const mistake = form.querySelector(".note.wrong");
    if (mistake) return reveal(mistake);
    if (!matchMedia("(max-width: 56rem)").matches) return bringIntoView(byId("results"));
    byId("edit").open = false;
    (form.dataset.layout === "open" ? byId("results") : form).scrollIntoView();
  }

  function bringIntoView(element) {
    const top = element?.getBoundingClientRect().top;
    if (top < 0 || top > innerHeight / 2) element.scrollIntoView();
  }

  function reveal(element) {
    if (element.closest(".inputs")) byId("edit").open = true;
    for (let fold = element; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    element.scrollIntoView({ block: "center" });
    element.focus({ preventScroll: true });
  }

  // A run of keystrokes in one field is one step for Back. Every other change is a step of its own.
  function record(url, request) {
    const sameRun = isTyping(request) && request.field === lastStep.field && Date.now() - lastStep.time < SAME_STEP_MS;
    if (url !== address) history[sameRun || request.value === "solved" ? "replaceState" : "pushState"](null, "", url);
    if (url !== address || !isTyping(request)) lastStep = { field: request.field, time: Date.now() };
    address = url;
  }

  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    if (button?.matches("[data-native]")) return;
    event.preventDefault();
    const toResults = button?.matches("#enter, [data-to-results]");
    const { scrollsTo, reveals } = button?.dataset ?? {};
    send({ name: button?.name ?? "", value: button?.value ?? "", toResults, scrollsTo, reveals });
  });
  byId("try-again").addEventListener("click", tryAgain);

  form.addEventListener("input", ({ target, detail }) => {
    if (!target.name) return;
    edited.add(target);
    for (const stale of form.querySelectorAll(`[data-cleared-by="${target.id}"]`)) {
      stale.value = "";
      edited.add(stale);
    }
    if (detail?.waits) return byId("results").classList.add("outdated"); // a painted lock, until "Done"
    if (target.closest("[data-on-demand], [data-presses]")) return;
    clearTimeout(pause);
    pause = setTimeout(() => send({ name: "typing", value: "", field: target.id }), PAUSE_MS);
    setState("stale");
  });

  form.addEventListener("change", ({ target }) => {
    if ([...(target.files ?? [])].reduce((bytes, file) => bytes + file.size, 0) > MAX_FILE_BYTES) {
      target.value = "";
      fail("large");
    } else if (target.dataset.presses) {
      send({ name: "do", value: target.dataset.presses, toResults: Boolean(target.closest("#import")) });
    }
  });

  // The pasted text reaches the field only after this event.
  form.addEventListener("paste", ({ target }) => {
    setTimeout(() => form.querySelector(`[data-on-paste="${target.id}"]`)?.click());
  });

  form.addEventListener("keydown", (event) => {
    const button = event.key === "Enter" && event.target.closest("[data-on-enter] input")?.closest("[data-on-enter]");
    if (!button) return;
    event.preventDefault();
    byId(button.dataset.onEnter).click();
  });

  // The poll says so again and again, until the result is asked for.
  document.addEventListener("solved", () => {
    if (isIdle() && !unanswered.length && !isPainting()) send({ name: "typing", value: "solved" });
  });

  // A button that is replaced between the press and the lift gets no click, so its twin is given one.
  document.addEventListener("mousedown", ({ target, button }) => (pressed = button === 0 && target.closest(PRESSABLE)));
  document.addEventListener("mouseup", ({ target }) => {
    const twin = pressed && !pressed.isConnected && target.closest(PRESSABLE);
    if (twin && twin.id === pressed.id && twin.value === pressed.value && !twin.closest(".editable")) twin.click();
  });

  form.addEventListener("click", (event) => {
    const field = byId(event.target.closest("a[href^='#id_']")?.hash.slice(1));
    if (!field) return;
    event.preventDefault();
    reveal(field);
  });

  // Leaving waits for the address to catch up, so that Back returns to what was typed or painted.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([href^='#'])");
    if (!link || form.matches(".failed") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (hasUnsentStrokes()) send({ name: "typing", value: "" });
    if (isIdle()) return;
    event.preventDefault();
    leaveTo = link.href;
  });
  addEventListener("beforeunload", (event) => hasUnsentStrokes() && event.preventDefault());
  addEventListener("popstate", () => address === location.pathname + location.search || location.reload());
})();
