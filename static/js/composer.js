// Starts a comment in the Document's margin, on a selection or on a sentence chosen from a list.

import { discardDraft, idOf } from "./drafts.js";
import { FIELDS } from "./fields.js";
import { findPassages, GAP, partOf, QUOTED, quotationIn } from "./margins.js";
import { PartText } from "./passages.js";

const quotations = new WeakMap();
let selected = null;

function quote(composer, quotation) {
  const { elements } = composer.querySelector("form");
  for (const [key, name] of Object.entries(QUOTED)) elements[name].value = quotation?.[key] ?? "";
  elements.passage.dispatchEvent(new Event("input", { bubbles: true }));
  findPassages();
}

/** The list of sentences is how a passage is chosen by keyboard. */
function listPassages(composer) {
  const part = partOf(composer.parentElement);
  const chosen = quotationIn(composer);
  const sentences = part ? new PartText(part).sentences() : [];
  const isChosen = (each) => each.passage === chosen.passage && each.before === chosen.before;
  if (chosen.passage && !sentences.some(isChosen)) sentences.unshift(chosen);
  const options = sentences.map((each) => {
    const words = each.passage.length > 80 ? `${each.passage.slice(0, 80)}…` : each.passage;
    const option = new Option(`“${words}”`, "", false, isChosen(each));
    quotations.set(option, each);
    return option;
  });
  const list = composer.querySelector("[data-passages]");
  list.replaceChildren(list.options[0], ...options);
}

const offer = Object.assign(document.createElement("button"), {
  id: "comment-on-selection",
  className: "button primary",
  textContent: "Comment",
  ariaLabel: "Comment on the selection",
  ariaKeyShortcuts: "C",
  hidden: true,
});
document.body.append(offer);

function offerComment() {
  const selection = getSelection();
  const range = selection.isCollapsed ? null : selection.getRangeAt(0);
  const start = range?.startContainer;
  const part = (start instanceof Element ? start : start?.parentElement)?.closest("[data-part]");
  const composer = part && document.getElementById(`comment-on-${part.dataset.part}`);
  const quotation = composer?.getClientRects().length && new PartText(part).describe(range);
  offer.hidden = !quotation;
  if (!quotation) return;
  selected = { id: composer.id, quotation };
  // Below the selection, since a phone puts its own menu above it.
  const end =
    [...range.getClientRects()].findLast(({ width }) => width) ?? range.getBoundingClientRect();
  const rightmost = document.documentElement.clientWidth - offer.offsetWidth - GAP;
  offer.style.left = `${Math.max(Math.min(end.right - offer.offsetWidth / 2, rightmost), GAP)}px`;
  offer.style.top = `${end.bottom + scrollY + 3 * GAP}px`;
}

function commentOnSelection() {
  const composer = document.getElementById(selected.id);
  if (!composer) return;
  getSelection().removeAllRanges();
  composer.open = true;
  quote(composer, selected.quotation);
  listPassages(composer);
  composer.querySelector("textarea").focus({ preventScroll: true });
  composer.scrollIntoView({ block: "nearest" });
}

document.addEventListener("selectionchange", offerComment);
offer.addEventListener("mousedown", (event) => event.preventDefault());
offer.addEventListener("click", commentOnSelection);
// A tap can clear the selection, and so hide the button, before it becomes a click.
offer.addEventListener("touchend", (event) => {
  event.preventDefault();
  commentOnSelection();
});

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches(FIELDS);
  if (event.key !== "c" || event.ctrlKey || event.metaKey || offer.hidden || isTyping) return;
  event.preventDefault();
  commentOnSelection();
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-cancel-comment]")) return;
  if (target.form.elements.text.value && !confirm("Discard what you have written?")) return;
  discardDraft(idOf(target.form));
  target.closest(".composer").open = false;
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-passages]")) return;
  quote(target.closest(".composer"), quotations.get(target.selectedOptions[0]));
});

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!target.matches(".composer")) return;
    const hadFocus = [document.body, ...target.querySelectorAll("*")].includes(
      document.activeElement,
    );
    if (target.open) listPassages(target);
    else if (hadFocus) target.querySelector("summary").focus({ preventScroll: true });
    findPassages();
  },
  true,
);

// A comment that was being written before a reload is shown again.
for (const form of document.querySelectorAll(".composer form[data-draft]:has([data-edited])")) {
  form.parentElement.open = true;
}
