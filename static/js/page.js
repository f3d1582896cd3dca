// Brings the open page up to date in place.

import "./drafts.js";

let running = null;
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

export function morph(element, replacement) {
  const focused = document.activeElement.id;
  Idiomorph.morph(element, replacement);
  // A row that moves to another place in the order can take the focus with it.
  if (document.activeElement === document.body) {
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
  htmx.process(document.getElementById(element.id));
}

async function run() {
  try {
    while (isWantedAgain) {
      isWantedAgain = false;
      await fetchAndMorph();
    }
  } catch (error) {
    // While offline there is nothing to do: the room's socket asks again when it is back.
    if (!(error instanceof TypeError)) throw error;
    return;
  } finally {
    running = null;
  }
  htmx.trigger(document.body, "page:refreshed");
}

async function fetchAndMorph() {
  const url = location.href;
  const response = await fetch(url, { headers: { "HX-Request": "true" }, cache: "no-store" });
  if ([401, 404].includes(response.status)) return location.reload();
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  if (response.ok && url === location.href) {
    morph(document.getElementById("page"), fresh.getElementById("page"));
  }
}

document.body.addEventListener("page:stale", refresh);
