// Follows a study. Its socket says only which revision it has reached: see research/live.py.

import { refresh } from "./page.js";

const PING_EVERY_MS = 15_000;
const NO_LONGER_ALLOWED = 4403;

const line = document.getElementById("study-socket");
let socket = null;

htmx.config.wsReconnectDelay = (retries) => Math.min(retries + 1, 5) * (500 + Math.random() * 500);

line.addEventListener("htmx:wsBeforeMessage", (event) => {
  event.preventDefault();
  socket = event.detail.socketWrapper;
  line.dataset.connected = "";
  const shown = Number(document.getElementById("study").dataset.studyRevision);
  if (Number(event.detail.message) > shown) refresh();
});

line.addEventListener("htmx:wsClose", ({ detail }) => {
  socket = null;
  if (detail.event.code === NO_LONGER_ALLOWED) refresh();
});

setInterval(() => socket?.send("ping"), PING_EVERY_MS);
