// Marks what is the viewer's own in threads, which are rendered the same for everyone.

import { FIELDS } from "./fields.js";
import { author as user } from "./storage.js";
import "./composer.js";
import "./pending_comments.js";

function markOwn() {
  const read = document.getElementById("mentions-read")?.dataset.read.split(" ") ?? [];
  for (const thread of document.querySelectorAll(".thread")) {
    const mentions = [...thread.querySelectorAll(`[data-mentions~="${user}"]`)];
    const isUnread = mentions.some(({ dataset }) => !read.includes(dataset.comment));
    thread.toggleAttribute("data-unread", isUnread);
    thread.toggleAttribute("data-own", thread.dataset.author === user);
  }
}

/** Replying reads a thread too. Nobody else is told, so no update brings it. */
function markRead({ detail: { write } }) {
  const form = document.getElementById(write.form ?? write.source);
  const thread = form?.closest("[data-marks-read]")?.closest(".thread");
  if (!thread) return;
  for (const { dataset } of thread.querySelectorAll(`[data-mentions~="${user}"]`)) {
    document.getElementById("mentions-read").dataset.read += ` ${dataset.comment}`;
  }
  markOwn();
}

function showLinked() {
  if (!/^#said-\d+$/.test(location.hash)) return;
  const comment = document.querySelector(location.hash);
  for (let box = comment; box; box = box.parentElement) if (box.matches("details")) box.open = true;
  comment?.closest(".thread").focus({ preventScroll: true });
  comment?.scrollIntoView({ block: "center" });
}

/** A cell's link names its entry in the panel's form. */
function startOnCell() {
  const cell = /^#comment-\d+-on-\d+$/.test(location.hash) && document.querySelector(location.hash);
  if (!cell) return;
  history.replaceState(null, "", location.pathname + location.search);
  cell.closest("details").open = true;
  cell.selected = true;
  cell.parentElement.dispatchEvent(new Event("input", { bubbles: true }));
  // After the panel has taken the focus for itself, unless the person is typing elsewhere by now.
  setTimeout(() => document.activeElement.matches(FIELDS) || cell.form.elements.text.focus());
}

document.body.addEventListener("page:refreshed", startOnCell);
document.addEventListener("page:morphed", markOwn);
document.addEventListener("write:saved", markRead);
window.addEventListener("load", showLinked);
window.addEventListener("hashchange", showLinked);
markOwn();
startOnCell();
