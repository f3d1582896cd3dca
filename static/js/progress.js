// Says how far a slow write has come, in its form: see branchwise/server/slow_writes.py.

import { waiting } from "./outbox.js";
import { percentSent } from "./upload.js";

const EVERY_MS = 1000;

const line = Object.assign(document.createElement("p"), { className: "small muted" });
line.dataset.progress = "";
let watched = null;

document.addEventListener("writes:changed", () => {
  const [first] = waiting();
  if (first?.key === watched) return;
  watched = first?.key;
  line.remove();
  if (first && formOf(first)) setTimeout(show, EVERY_MS, first);
});

async function show(write) {
  if (write.key !== watched) return;
  const text = await ask(write.key);
  if (write.key !== watched) return;
  // A screen reader would repeat it otherwise.
  if (line.textContent !== text) line.textContent = text;
  if (!line.isConnected) formOf(write)?.querySelector(".form-status").replaceChildren(line);
  setTimeout(show, EVERY_MS, write);
}

async function ask(key) {
  if (percentSent() !== null) return `Uploading: ${percentSent()}%`;
  try {
    const reply = await fetch(`/progress/?key=${key}`, { headers: { "HX-Request": "true" } });
    return `${(await reply.json()).text}…`;
  } catch {
    // The outbox says that the server is away.
    return "";
  }
}

function formOf({ source, isSlow }) {
  const form = document.getElementById(source);
  return isSlow || form?.enctype === "multipart/form-data" ? form : null;
}
