// The one way to send a write. Writes go in order, each until the server has answered it.
// Every attempt carries the same key, on which the server acts once: see branchwise/server/middleware.py.

import { isStaying } from "./leaving.js";
import { reach, refreshed } from "./page.js";
import { author, recall, remember } from "./storage.js";
import { upload } from "./upload.js";

const PATIENCE_MS = 30_000;
// The server stops work that takes longer: see branchwise/common/processes.py.
const SLOW_PATIENCE_MS = 900_000;
const LONGEST_WAIT_MS = 10_000;
// Well within the time for which the server keeps a receipt.
const OLDEST_MS = 24 * 60 * 60 * 1000;

const UNREACHED = "The server cannot be reached. This is sent as soon as it can be.";
// Faults that pass. 502 to 504 come from a proxy.
const DELAYS = {
  0: UNREACHED,
  401: "You are signed out. This is sent once you have signed in again.",
  502: UNREACHED,
  503: UNREACHED,
  504: UNREACHED,
  507: UNREACHED,
};
// These bring their own words.
const REFUSALS = [409, 413, 422, 429];
const FAILURES = {
  403: "This page has expired. Reload it, and try again.",
  404: "This is gone, or your role does not allow it.",
};
const UNEXPECTED = "Something went wrong on the server. What you entered is still here.";
const TOO_OLD = "This has waited for over a day. Check that it is still wanted.";
const HELD_BACK = "This was not done, because what you entered before it was not saved.";

let writes = recall("writes");
let sending = null;
let retry = null;
let isStored = true;
// Live writes that are saved, until the page shows them.
const landing = new Set();

const isOwn = (write) => !write.isQuiet;

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
export const unsaved = () => writes.filter(isOwn);
export const waiting = () => writes.filter((write) => !write.isRefused);
export const unshown = () => [...landing, ...writes];

/**
 * Queues a write, which ends in a `write:saved` or a `write:refused` event.
 *
 * source, url, fields: the id of its form or cell, and what to post where.
 * title, lines: what to call it, and what the person entered, as [label, text] pairs.
 * isLastStep: it is only sent if all that now waits is saved.
 * isWhole: it makes earlier writes from its source needless.
 * isLive: the socket brings all that it changes, so the page is not fetched again.
 * isPrivate: it holds a password or a file, so it is not stored.
 * isQuiet: it holds nothing of the person's, so it ends with its page and nobody is warned.
 * isSlow: its answer can take minutes. A refusal leaves no receipt, so a resend would start afresh.
 * onSaved: takes the reply, in place of the event.
 */
export function send(given) {
  const isReplaced = (old) =>
    old.source === given.source && (old.isRefused || (given.isWhole && old !== sending));
  writes = writes.filter((old) => !isReplaced(old));
  const write = {
    ...given,
    // `randomUUID` exists only on https and localhost.
    key: crypto.getRandomValues(new Uint32Array(4)).join("-"),
    needs: given.isLastStep
      ? waiting()
          .filter(isOwn)
          .map(({ key }) => key)
      : [],
    page: location.pathname,
    pageLoadedAt: performance.timeOrigin,
    madeAt: Date.now(),
    attempts: 0,
  };
  writes.push(write);
  sendWaiting();
  return write;
}

export function sendAgain(write) {
  Object.assign(write, { isRefused: false, problem: null, madeAt: Date.now() });
  sendWaiting();
}

export function discard(write) {
  writes = writes.filter((each) => each !== write);
  holdBackAfter(write);
  changed();
}

export async function sendWaiting() {
  changed();
  if (sending) return;
  clearTimeout(retry);
  while (waiting().length) {
    const [write] = waiting();
    if (Date.now() - write.madeAt > OLDEST_MS) {
      refuse(write, notice(TOO_OLD));
      continue;
    }
    sending = write;
    changed();
    const reply = await post(write);
    sending = null;
    if (reply.status in DELAYS) return delay(write, reply);
    if (reply.ok) accept(write, reply);
    else refuse(write, explain(reply), reply.status);
  }
}

async function post({ url, fields, key, attempts, isSlow }) {
  const hasFile = fields.some(([, value]) => value instanceof File);
  const body = hasFile ? new FormData() : new URLSearchParams();
  for (const [name, value] of fields) body.append(name, value);
  const headers = {
    "HX-Request": "true",
    // Fragments from the socket are the same for everyone, so their forms carry no token.
    "X-CSRFToken": csrfToken(),
    "X-Form-Key": key,
    "X-Form-Author": author,
  };
  if (hasFile) return upload(url, body, headers);
  // A connection can drop without a word. Slow work gets longer each time.
  const patience = isSlow ? SLOW_PATIENCE_MS : PATIENCE_MS;
  const signal = AbortSignal.timeout(patience * (attempts + 1));
  try {
    const reply = await fetch(url, { method: "POST", body, headers, signal });
    return { ok: reply.ok, status: reply.status, headers: reply.headers, html: await reply.text() };
  } catch {
    return { status: 0, html: "" };
  }
}

function accept(write, reply) {
  writes = writes.filter((each) => each !== write);
  store();
  if (write.isLive) land(write, reply);
  if (write.onSaved) write.onSaved(reply);
  else announce("write:saved", { write, reply });
  changed();
}

async function land(write, reply) {
  const [decision, revision] = reply.headers.get("X-Revision")?.split(":").map(Number) ?? [];
  Object.assign(write, { isSaved: true, revision });
  landing.add(write);
  // Only the page that made it can show its personal part.
  const isFromHere = write.pageLoadedAt === performance.timeOrigin;
  // A reply names no revision if nothing changed, or if an earlier attempt made the change.
  const isKnown = revision || !write.attempts;
  if (!(isFromHere && isKnown)) await refreshed();
  else await (revision && reach(decision, revision));
  landing.delete(write);
  changed();
}

function delay(write, reply) {
  write.problem = explain(reply);
  for (const each of waiting()) each.isLate = true;
  retry = setTimeout(sendWaiting, Math.min(500 * 2 ** write.attempts++, LONGEST_WAIT_MS));
  changed();
}

function refuse(write, problem, status) {
  Object.assign(write, { isRefused: true, problem });
  holdBackAfter(write);
  announce("write:refused", { write, status });
  changed();
}

function holdBackAfter({ key }) {
  const next = waiting().find(({ needs }) => needs.includes(key));
  if (!next) return;
  refuse(next, notice(HELD_BACK));
  holdBackAfter({ key });
}

function explain({ status, html }) {
  if (REFUSALS.includes(status) || html.includes("data-outage")) return html;
  return notice(DELAYS[status] ?? FAILURES[status] ?? UNEXPECTED);
}

const notice = (text) => `<p class="notice danger">${text}</p>`;
const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

function store() {
  const storable = unsaved().filter((write) => !write.isPrivate);
  isStored = remember("writes", storable) && storable.length === unsaved().length;
}

function changed() {
  store();
  announce("writes:changed");
}

window.addEventListener("online", sendWaiting);
// By then every script of the page is listening.
document.addEventListener("DOMContentLoaded", sendWaiting);

// Closing the tab would lose them. Another of our pages goes on sending, unless the server is away.
window.addEventListener("beforeunload", (event) => {
  const isTakenAlong = isStored && isStaying();
  const isHeldUp = waiting().find(isOwn)?.isLate;
  if (unsaved().length && (isHeldUp || !isTakenAlong)) event.preventDefault();
});
