// Applies what the decision's socket sends: see decisions/web/live/presence.py.

import { isRefreshing, morph, refresh } from "./page.js";
import { listen } from "./socket.js";

const room = document.getElementById("room");
const waiting = [];

listen(room, receive, goOffline);
document.body.addEventListener("page:refreshed", catchUp);
window.addEventListener("online", refresh);

function receive(message) {
  const template = document.createElement("template");
  template.innerHTML = message;
  const frame = template.content.firstElementChild;
  if (frame.dataset.to === undefined) return replaceAsides(frame);
  document.body.classList.remove("is-offline");
  room.dataset.connected = "";
  waiting.push(frame);
  catchUp();
}

function goOffline() {
  document.body.classList.add("is-offline");
  // A refused socket does not say why. The page's own address does.
  if (navigator.onLine) refresh();
}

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
