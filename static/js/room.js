// Applies what the decision's socket sends: see decisions/web/live/.

import { fillIn } from "./fields.js";
import * as outbox from "./outbox.js";
import { isRefreshing, morph, refresh } from "./page.js";
import { listen } from "./socket.js";

const room = document.getElementById("room");
const page = document.getElementById("page");
const waiting = [];
// Of the writes that this page has sent.
const ownKeys = new Set();

// Every connection starts with the watch that is in its address.
const firstWatch = page.dataset.watch;
let told = firstWatch;

const send = listen(room, receive, goOffline);
document.body.addEventListener("page:refreshed", catchUp);
document.addEventListener("writes:changed", () => {
  for (const { key } of outbox.waiting()) ownKeys.add(key);
});
window.addEventListener("online", refresh);
new MutationObserver(tellWatch).observe(page, { attributeFilter: ["data-watch"] });

function receive(message) {
  const template = document.createElement("template");
  template.innerHTML = message;
  const [frame, own] = template.content.children;
  tellWatch();
  if ("stale" in frame.dataset) return ownKeys.has(frame.dataset.stale) || refresh();
  if (frame.dataset.to === undefined) return replaceAsides(frame);
  // Frames are sent again after a gap. Word of the person's own vote or role is not.
  if (document.body.matches(".is-offline")) refresh();
  document.body.classList.remove("is-offline");
  room.dataset.connected = "";
  for (const [url, values] of Object.entries(JSON.parse(own?.dataset.own ?? "{}"))) {
    const form = frame.querySelector(`form[action="${url}"]`);
    if (form) fillIn(form, values);
  }
  waiting.push(frame);
  catchUp();
}

function tellWatch() {
  const { watch } = page.dataset;
  if (watch !== told && send(`watch ${watch}`)) told = watch;
}

function goOffline() {
  told = firstWatch;
  document.body.classList.add("is-offline");
  // A refused socket does not say why. The page's own address does.
  if (navigator.onLine) refresh();
}

function catchUp() {
  while (waiting.length && !isRefreshing()) apply(waiting.shift());
}

function apply(frame) {
  if (Number(frame.dataset.to) <= Number(page.dataset.revision)) return;
  if (!isEnough(frame)) return refresh();
  for (const fragment of [...frame.children]) {
    const current = document.getElementById(fragment.id);
    if (current) morph(current, fragment);
  }
  page.dataset.revision = frame.dataset.to;
}

/** It may follow a gap, or have been drawn before the server heard what this page now shows. */
function isEnough(frame) {
  const [part, watched, address] = page.dataset.watch.split(" ");
  const whole = frame.querySelector(":scope > #page");
  if (whole) {
    const kept = [...whole.querySelectorAll("[data-kept]")];
    const hasAll = kept.every(({ id }) => document.getElementById(id));
    return hasAll && whole.dataset.watch.split(" ")[2] === address;
  }
  const topics = frame.dataset.topics.split(" ").filter(Boolean);
  if (Number(frame.dataset.from) > Number(page.dataset.revision)) return false;
  if (topics.includes("page")) return false;
  const isTouched = watched.split(",").some((topic) => topics.includes(topic));
  return !isTouched || frame.querySelector(`:scope > #${part}`) !== null;
}

function replaceAsides(frame) {
  for (const fragment of [...frame.children]) {
    document.getElementById(fragment.id)?.replaceWith(fragment);
  }
}
