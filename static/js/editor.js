// Saves the heuristic editor as it is typed in, and shows what the server makes of it.

const PAUSE_MS = 250;

const form = document.getElementById("editor");
const saving = document.getElementById("saving");
const presses = [];
let timer = null;
let isSending = false;
// Whether the form holds something that the server has not seen.
let isAhead = false;

form.addEventListener("input", ({ target }) => {
  if (target.dataset.mirrors) document.getElementById(target.dataset.mirrors).value = target.value;
  isAhead = true;
  clearTimeout(timer);
  timer = setTimeout(send, PAUSE_MS);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  event.submitter?.closest(".menu")?.removeAttribute("open");
  presses.push(event.submitter?.value ?? "");
  send();
});

window.addEventListener("beforeunload", (event) => {
  if (isAhead || isSending) event.preventDefault();
});

async function send() {
  if (isSending) return;
  isSending = true;
  try {
    while (isAhead || presses.length) await exchange();
    saving.textContent = "Saved.";
  } catch {
    isAhead = true;
    presses.length = 0;
    saving.textContent = "Not saved. Check that you are online and signed in, then type again.";
  }
  isSending = false;
}

async function exchange() {
  const body = new URLSearchParams(new FormData(form));
  body.set("button", presses[0] ?? "");
  isAhead = false;
  const response = await fetch(location.href, { method: "POST", body, headers: { "HX-Request": "true" } });
  if (!response.ok) throw new Error(response.statusText);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  // The reply would undo what was typed meanwhile, so the same press goes again with that.
  if (isAhead) return;
  const pressed = presses.shift();
  if (pressed === "review") return leave();
  const isTyping = document.activeElement.matches("input, textarea");
  Idiomorph.morph(form, fresh.getElementById("editor"), { ignoreActiveValue: isTyping });
  form.querySelector("[data-is-new] :is(input:not([type=hidden]), select)")?.focus();
  // “Next step” is at the foot of the page, and the new step begins at its head.
  if (pressed?.startsWith("step") && !isTyping) {
    form.querySelector(".editor-steps [aria-pressed=true]").focus();
  }
}

function leave() {
  isSending = false;
  location.assign(form.dataset.next);
}
