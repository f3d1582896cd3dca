// Brings the open page up to date in place.

import { reload } from "./leaving.js";
import { recall, remember } from "./storage.js";

const LONGEST_WAIT_MS = 30_000;
const POLL_MS = 1000;
// A socket can die without a word.
const SOCKET_PATIENCE_MS = 10_000;

const page = document.getElementById("page");

let running = null;
let retry = null;
let failures = 0;
let isWantedAgain = false;

export function isRefreshing() {
  return running !== null;
}

/** Requests that arrive during a refresh share the next one. */
export function refresh() {
  isWantedAgain = true;
  running ??= run();
  return running;
}

/** Unlike `refresh`, it goes on waiting while the server cannot be reached. */
export function refreshed() {
  refresh();
  return new Promise((resolve) => {
    document.body.addEventListener("page:refreshed", resolve, { once: true });
  });
}

/** Waits until the page shows a revision that this person has made. The socket should bring it. */
export function reach(decision, revision) {
  remember("revision", [decision, revision]);
  if (!isBehind(revision)) return Promise.resolve();
  if (!roomOf(decision)?.matches("body:not(.is-offline) [data-connected]")) return refreshed();
  return new Promise((resolve) => {
    const timer = setTimeout(() => refreshed().then(finish), SOCKET_PATIENCE_MS);
    const observer = new MutationObserver(() => isBehind(revision) || finish());
    observer.observe(page, { attributeFilter: ["data-revision"] });

    function finish() {
      clearTimeout(timer);
      observer.disconnect();
      resolve();
    }
  });
}

const roomOf = (decision) => document.querySelector(`#room[ws-connect*="/${decision}/live/"]`);
const isBehind = (revision) => !(Number(page.dataset.revision) >= revision);

const standsIn = (element) => element.querySelector("[data-stands-in]");

export function morph(element, replacement) {
  // A page that stood in for another came without that one's styles and scripts.
  if (standsIn(element) && !standsIn(replacement)) return reload();
  const focused = document.activeElement.id;
  document.dispatchEvent(new CustomEvent("page:morphing", { detail: replacement }));
  Idiomorph.morph(element, replacement);
  // A row that moves to another place in the order can take the focus with it.
  if (document.activeElement === document.body) {
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
  htmx.process(document.getElementById(element.id));
  announceMorph();
}

const announceMorph = () => document.dispatchEvent(new Event("page:morphed"));

async function run() {
  clearTimeout(retry);
  try {
    while (isWantedAgain) {
      isWantedAgain = false;
      const url = location.href;
      const reply = await load(url);
      if (!reply) return tryAgainLater();
      if ([401, 404].includes(reply.status)) return location.reload();
      if (reply.status === 200 && url === location.href) show(reply.html);
    }
  } finally {
    running = null;
  }
  failures = 0;
  htmx.trigger(document.body, "page:refreshed");
}

/** Null when the server cannot be reached, or has a fault. */
async function load(url) {
  try {
    const response = await fetch(url, { headers: { "HX-Request": "true" }, cache: "no-store" });
    return response.status < 500 ? { status: response.status, html: await response.text() } : null;
  } catch {
    return null;
  }
}

function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  morph(page, fresh.getElementById("page"));
}

// Otherwise one lost request would leave a page with no socket showing what was before a write.
function tryAgainLater() {
  retry = setTimeout(refresh, Math.min(500 * 2 ** failures++, LONGEST_WAIT_MS));
}

// Through `refresh`, so that a slow poll cannot bring back what was there before a write.
setInterval(() => {
  if (!running && document.querySelector("[data-polls]")) refresh();
}, POLL_MS);

// Back takes a page from the browser's cache, as it was when it first loaded.
const [arrival] = performance.getEntriesByType("navigation");
const isFromCache = arrival?.type === "back_forward" && !arrival.transferSize;
// A link followed right after a write can bring a page from before that write. The socket would not
// mend what is personal in it, such as a ballot.
const [lastDecision, lastRevision] = recall("revision");
if (isFromCache || (roomOf(lastDecision) && isBehind(lastRevision))) refresh();

document.body.addEventListener("page:stale", refresh);
document.body.addEventListener("htmx:afterSwap", announceMorph);
