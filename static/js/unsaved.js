// Lists what is not saved and has no other place on the page: see common/unsaved.html.

import { discardDraft, stranded } from "./drafts.js";
import { discard, sendAgain, sendWaiting, unsaved, waiting } from "./outbox.js";
import { refresh } from "./page.js";

const box = document.getElementById("unsaved");
const list = box.querySelector("ul");
let shown = "";

function show() {
  // One write that cannot be sent holds up all behind it.
  const delay = waiting()[0]?.problem ?? "";
  const writes = unsaved().filter((write) => write.isRefused || delay);
  const isSent = (draft) => draft.sentAs || writes.some(({ source }) => source === draft.source);
  const items = [...writes, ...stranded().filter((draft) => !isSent(draft))];
  // Drawing it again would take away a selection that is about to be copied.
  const state = JSON.stringify(items.map(({ key, lines, problem }) => [key, lines, problem]));
  if (state === shown) return;
  shown = state;
  box.hidden = !items.length;
  box.querySelector("[data-count]").textContent = items.length;
  box.querySelector("[data-delay]").innerHTML = delay;
  list.replaceChildren(...items.map(draw));
}

function draw(item) {
  const row = document.getElementById("unsaved-item").content.firstElementChild.cloneNode(true);
  const part = (name) => row.querySelector(`[data-${name}]`);
  const isWrite = Boolean(item.key);
  part("title").textContent = item.title;
  if (item.page !== location.pathname) part("title").href = item.page;
  for (const [label, text] of item.lines) {
    part("lines").append(element("dt", label), element("dd", text));
  }
  if (isWrite) part("problem").innerHTML = item.isRefused ? item.problem : "";
  part("again").hidden = !isWrite;
  part("again").addEventListener("click", () => (item.isRefused ? sendAgain(item) : sendWaiting()));
  part("discard").addEventListener("click", () => {
    if (isWrite) discard(item);
    if (!unsaved().some(({ source }) => source === item.source)) discardDraft(item.source);
    sendWaiting();
    refresh();
  });
  return row;
}

const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

document.addEventListener("writes:changed", show);
document.addEventListener("drafts:changed", show);
