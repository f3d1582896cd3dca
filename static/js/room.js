// Applies what the decision's socket sends: see decisions/live/frames.py.

import { isRefreshing, morph, refresh } from "./page.js";

const PING_EVERY_MS = 15_000;
const NO_LONGER_ALLOWED = 4403;

const room = document.getElementById("room");
const waiting = [];
let socket = null;

htmx.config.wsReconnectDelay = (retries) => Math.min(retries + 1, 5) * (500 + Math.random() * 500);

room.addEventListener("htmx:wsBeforeMessage", (event) => {
  // htmx would swap at once, and a fragment only fits the revision that it follows.
  event.preventDefault();
  const template = document.createElement("template");
  template.innerHTML = event.detail.message;
  const frame = template.content.firstElementChild;
  if (frame.dataset.to === undefined) return replaceAsides(frame);
  socket = event.detail.socketWrapper;
  document.body.classList.remove("is-offline");
  room.dataset.connected = "";
  waiting.push(frame);
  catchUp();
});

room.addEventListener("htmx:wsClose", ({ detail }) => {
  socket = null;
  document.body.classList.add("is-offline");
  // A refused socket does not say why. The page's own address does.
  if (detail.event.code === NO_LONGER_ALLOWED || navigator.onLine) refresh();
});

document.body.addEventListener("page:refreshed", catchUp);
window.addEventListener("online", refresh);
setInterval(() => socket?.send("ping"), PING_EVERY_MS);

function catchUp() {
  while (waiting.length && !isRefreshing()) apply(waiting.shift());
}

function apply(frame) {
  const page = document.getElementById("page");
  const revision = Number(page.dataset.revision);
  if (Number(frame.dataset.to) <= revision) return;
  const topics = frame.dataset.topics.split(" ").filter(Boolean);
  const isPersonal = (topic) =>
    topic === "page" || page.querySelector(`[data-refetch-on~="${topic}"]`);
  if (Number(frame.dataset.from) > revision || topics.some(isPersonal)) return refresh();
  for (const fragment of [...frame.children]) {
    const current = document.getElementById(fragment.id);
    if (current) morph(current, fragment);
  }
  page.dataset.revision = frame.dataset.to;
  for (const topic of topics) htmx.trigger(document.body, `room:${topic}`);
}

function replaceAsides(frame) {
  for (const fragment of [...frame.children]) {
    document.getElementById(fragment.id)?.replaceWith(fragment);
  }
}
