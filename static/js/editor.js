// Saves the heuristic editor as it is typed in, and shows what the server makes of it.

import { send, unsaved } from "./outbox.js";

const PAUSE_MS = 250;

const form = document.getElementById("editor");
const saving = document.getElementById("saving");
const presses = [];
const source = `editor${location.pathname}`;
// Changes from before a reload. The form lacks them, so it waits: saving it would undo them.
const recalled = unsaved().findLast((write) => write.source === source);
if (recalled) recalled.onSaved = ({ html }) => show(html);
let latest = recalled;
let timer = null;
// Whether the form holds something that is not yet in the outbox.
let isAhead = false;

form.addEventListener("input", ({ target }) => {
  if (target.dataset.mirrors) document.getElementById(target.dataset.mirrors).value = target.value;
  isAhead = true;
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  event.submitter?.closest(".menu")?.removeAttribute("open");
  presses.push(event.submitter?.value ?? "");
  save();
});

window.addEventListener("beforeunload", (event) => {
  if (!isAhead) return;
  save();
  event.preventDefault();
});

document.addEventListener("writes:changed", () => {
  form.inert = unsaved().includes(recalled);
  if (unsaved().includes(latest)) saving.textContent = latest.problem ? "Not saved." : "Saving…";
});

function save() {
  clearTimeout(timer);
  isAhead = false;
  const entered = [...new FormData(form)].filter(([name]) => name !== "csrfmiddlewaretoken");
  const write = send({
    source,
    url: location.pathname,
    fields: [...entered, ["button", presses[0] ?? ""]],
    title: "Your changes to the heuristic",
    lines: [],
    isWhole: true,
    // An earlier reply would undo what was typed meanwhile. The same press goes again with that.
    onSaved: ({ html }) => write === latest && !isAhead && show(html),
  });
  latest = write;
}

function show(html) {
  const pressed = presses.shift();
  if (pressed === "review") return location.assign(form.dataset.next);
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const isTyping = document.activeElement.matches("input, textarea");
  Idiomorph.morph(form, fresh.getElementById("editor"), { ignoreActiveValue: isTyping });
  form.querySelector("[data-is-new] :is(input:not([type=hidden]), select)")?.focus();
  // “Next step” is at the foot of the page, and the new step begins at its head.
  if (pressed?.startsWith("step") && !isTyping) {
    form.querySelector(".editor-steps [aria-pressed=true]").focus();
  }
  saving.textContent = "Saved.";
  if (presses.length) save();
}
