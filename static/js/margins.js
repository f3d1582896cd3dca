// Highlights each commented passage of the Document, and sets its thread beside or under it.
// Highlights are ranges and no markup, so a live update has nothing of ours to undo.

import { PartText } from "./passages.js";

export const GAP = 8;
// The fields of a new comment that say what it is about, by their names in a quotation.
export const QUOTED = {
  passage: "passage",
  before: "before_passage",
  after: "after_passage",
  option: "number",
};

export const partOf = (margin) => document.querySelector(`[data-part="${margin.dataset.margin}"]`);
let ranges = new Map();
let spaced = new Set();

export function findPassages() {
  ranges = new Map();
  resizes.disconnect();
  for (const margin of document.querySelectorAll(".margin")) {
    const part = partOf(margin);
    let text = null;
    for (const card of margin.querySelectorAll(".thread, .composer, .pending-comment")) {
      const quotation = card.matches(".composer") ? quotationIn(card) : card.dataset;
      resizes.observe(card);
      if (!quotation.passage) continue;
      text ??= part && new PartText(part);
      const range = text?.find(quotation);
      if (range) ranges.set(card, range);
      card.toggleAttribute("data-passage-gone", !range);
    }
    if (part) resizes.observe(part);
  }
  placeThreads();
  highlight();
}

// A frame later, since placing threads can itself change a size.
const resizes = new ResizeObserver(() => requestAnimationFrame(placeThreads));

function placeThreads() {
  const room = new Map();
  const under = [];
  for (const margin of document.querySelectorAll(".margin")) {
    const cards = [...margin.children].filter((card) => card.getClientRects().length);
    const part = partOf(margin);
    const isBeside = part && !overlap(part.getBoundingClientRect(), margin.getBoundingClientRect());
    for (const card of cards) {
      const block = !isBeside && blockAbove(card);
      card.style.position = block ? "absolute" : "";
      if (!isBeside) Object.assign(card.style, { order: "", marginTop: "" });
      if (!block) continue;
      under.push([card, block, room.get(block) ?? GAP]);
      room.set(block, (room.get(block) ?? GAP) + card.offsetHeight + GAP);
    }
    if (isBeside) placeBeside(margin, cards);
  }
  for (const block of spaced) if (!room.has(block)) block.style.marginBottom = "";
  for (const [block, height] of room) block.style.marginBottom = `${height + GAP}px`;
  spaced = new Set(room.keys());
  for (const [card, block, offset] of under) {
    const top =
      block.getBoundingClientRect().bottom - card.parentElement.getBoundingClientRect().top;
    card.style.top = `${top + offset}px`;
  }
}

const overlap = (one, other) => one.left < other.right - 1 && other.left < one.right - 1;

function placeBeside(margin, cards) {
  let next = margin.getBoundingClientRect().top;
  const wanted = cards.map((card) => [card, anchorOf(card)?.getBoundingClientRect().top ?? next]);
  for (const [order, [card, top]] of wanted.sort((a, b) => a[1] - b[1]).entries()) {
    const space = Math.max(top - next, 0);
    Object.assign(card.style, { order, marginTop: `${space}px` });
    next += space + card.offsetHeight + GAP;
  }
}

/** The passage or option that a card is about, unless an editor has taken its place. */
function anchorOf(card) {
  const option = document.getElementById(`option-${card.dataset.option}`);
  const anchor = ranges.get(card) ?? (partOf(card.parentElement)?.contains(option) ? option : null);
  return anchor?.getClientRects().length ? anchor : null;
}

function blockAbove(card) {
  const anchor = anchorOf(card);
  const last = anchor?.endContainer?.parentElement;
  return last
    ? (last.closest("table") ?? last.closest("p, li, dd, pre, h1, h2, h3, h4, div"))
    : anchor;
}

function highlight() {
  const isActive = ([card]) => card.matches(":focus-within, :hover, .composer");
  const highlightOf = (entries) => new Highlight(...entries.map(([, range]) => range));
  CSS.highlights?.set("commented", highlightOf([...ranges]));
  CSS.highlights?.set("in-focus", highlightOf([...ranges].filter(isActive)));
}

export function quotationIn(composer) {
  const { elements } = composer.querySelector("form");
  const entries = Object.entries(QUOTED).map(([key, name]) => [key, elements[name].value]);
  return composer.open ? Object.fromEntries(entries) : {};
}

function focusThreadAt({ clientX: x, clientY: y }) {
  const holds = (box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const [card] = [...ranges].findLast(([, range]) => [...range.getClientRects()].some(holds)) ?? [];
  card?.focus();
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const isOnText = target.closest("[data-part]") && !target.closest("a, button, form, summary");
  if (isOnText && getSelection().isCollapsed) focusThreadAt(event);
});

for (const name of ["focusin", "focusout", "pointerover"])
  document.addEventListener(name, highlight);
document.addEventListener("page:morphed", findPassages);
findPassages();
