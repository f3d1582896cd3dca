// Sends forms through the outbox, and acts on the answers: see templates/common/form.html.

import * as drafts from "./drafts.js";
import { clearProblem, FIELDS, fieldsOf, isPrivate, setDefaults } from "./fields.js";
import { goUnlessLeft } from "./leaving.js";
import * as outbox from "./outbox.js";
import { refresh } from "./page.js";
import { clearToasts, toast } from "./toasts.js";
import "./unsaved.js";

const NOT_SENT = "You have not sent this. Send it or discard it, and then go on.";

// Saved writes whose form still shows them, until the page has caught up.
const landing = new Set();
const sentOnLoad = new WeakSet();
// Forms that the person has come back to since they were sent, and that a reply must leave open.
const revisited = new WeakSet();
// The drawers around each sent form, by its id. The socket can take the form away before the reply.
const drawersOfSent = new Map();

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-write]")) return;
  event.preventDefault();
  const write = read(form, submitter);
  if (isRepeat(write)) return outbox.sendWaiting();
  if (write.isLastStep && !sendNeighbours(form)) return;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  revisited.delete(form);
  if (form.matches("[data-posts]")) post(form, write);
  else drafts.markSent(form, outbox.send(write));
  if (write.isLive) close(drawersOf(form));
  else drawersOfSent.set(write.source, drawersOf(form));
});

// Between the two clicks of a double click, the button can already stand for the step after.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("[data-last-step] button")) event.preventDefault();
});

/** The write takes the draft along, and the form is free for the next comment. */
function post(form, write) {
  const { source } = write;
  const draft = drafts.draftOf(form);
  drafts.discardDraft(source);
  // With a source of its own, it does not replace an earlier comment that was refused.
  const own = { source: `${source}:${Date.now()}`, form: source, title: "Your comment", draft };
  outbox.send({ ...write, ...own });
}

const drawersOf = (form) =>
  ["details[data-closes]", ".menu[data-closes]"].flatMap((each) => form.closest(each) ?? []);

function close(drawers) {
  for (const drawer of drawers) {
    const hadFocus = drawer.contains(document.activeElement);
    drawer.open = false;
    if (hadFocus) drawer.querySelector("summary").focus({ preventScroll: true });
  }
}

function read(form, button) {
  const entered = [...new FormData(form, button)].filter(
    ([name, value]) => name !== "csrfmiddlewaretoken" && value.name !== "",
  );
  const keepsValues = form.matches("[data-live]:not([data-empties], [data-posts])");
  return {
    source: drafts.idOf(form),
    url: button?.getAttribute("formaction") ?? form.getAttribute("action"),
    // For `EditForm`, in branchwise/accounts/forms.py.
    fields: [...entered, ["untouched", drafts.untouched(form).join(" ")]],
    title: drafts.titleOf(form, button ?? undefined),
    lines: drafts.draftOf(form)?.lines ?? [],
    saved: form.dataset.saved,
    isLive: form.matches("[data-live]"),
    changes: keepsValues ? { ...drafts.draftOf(form)?.values } : {},
    holder: form.closest("[data-own-content]")?.id,
    isLastStep: form.matches("[data-last-step]"),
    isQuiet: form.matches("[data-quiet]"),
    isSlow: form.matches("[data-slow] form, form:has([data-slow])"),
    isPrivate: fieldsOf(form).some((field) => isPrivate(field) && field.value),
  };
}

/** A second press of the same button, for the same content, only hurries the first. */
function isRepeat(write) {
  const plain = (_, value) => (value instanceof File ? [value.name, value.lastModified] : value);
  const content = ({ url, fields }) =>
    JSON.stringify([url, fields.filter(([name]) => name !== "untouched")], plain);
  // What has been entered anew since a save is meant, even if it reads the same.
  const earlier = [...(write.lines.length ? [] : landing), ...outbox.waiting()];
  const last = earlier.findLast(({ source }) => source === write.source || !write.lines.length);
  return last && content(last) === content(write);
}

/** A step that moves things on must not pass over what is entered beside it. */
function sendNeighbours(form) {
  const others = () => drafts.unsentIn(document).filter((other) => other !== form);
  for (const other of others().filter((each) => each.matches("[data-goes-along]"))) {
    reveal(other);
    other.requestSubmit();
  }
  const left = others().find((other) => drafts.findForm(drafts.idOf(other)));
  if (!left) return true;
  showProblem(left, `<p class="notice warning">${NOT_SENT}</p>`);
  left.querySelector("[data-edited]:not([type=hidden])")?.focus();
  return false;
}

document.addEventListener("write:saved", async ({ detail: { write, reply } }) => {
  const form = document.getElementById(write.source)?.closest("form[data-write]");
  const leadsTo = reply.headers.get("HX-Redirect");
  const part = reply.headers.get("HX-Retarget");
  if (form) clearProblem(form);
  if (form && reply.html && !part) return showPreview(form, write, reply);
  if (form && write.isLive) setDefaults(form, write.changes);
  drafts.markSaved(write);
  if (form && part)
    return htmx.swap(part, reply.html, { swapStyle: "outerHTML" }, { select: part });
  if ((write.lines.length && !write.isLive) || leadsTo) landing.add(write);
  if (leadsTo && write.page === location.pathname) return goUnlessLeft(leadsTo, write.madeAt);
  if (form?.matches("[data-empties]") && !drafts.draftOf(form)) form.reset();
  if (form && !write.isLive && !drafts.draftOf(form)) {
    for (const field of fieldsOf(form).filter(isPrivate)) field.value = "";
    if (!revisited.has(form)) close(drawersOf(form));
  }
  if (!form && !document.activeElement.matches(FIELDS))
    close(drawersOfSent.get(write.source) ?? []);
  if (write.saved || (write.attempts && !write.isQuiet))
    toast(write.saved ?? `Now saved: ${write.title}`);
  if (write.isLive) return;
  // The holder fetches its own content, which a refresh leaves alone.
  document.getElementById(write.holder)?.dispatchEvent(new Event("form:saved"));
  await refresh();
  landing.delete(write);
});

document.addEventListener("focusin", ({ target, relatedTarget }) => {
  // It comes from nowhere when a morph or the window gives it back.
  if (relatedTarget && target.form && target.matches(FIELDS)) revisited.add(target.form);
});

// A page that was drawn before a live write must not put the former values back.
document.addEventListener("page:morphing", ({ detail: replacement }) => {
  const revision = replacement.closest("[data-to]")?.dataset.to ?? replacement.dataset.revision;
  for (const write of outbox.unshown().filter((each) => each.revision > Number(revision))) {
    const form = replacement.querySelector(`form#${CSS.escape(write.source)}`);
    if (form) setDefaults(form, write.changes);
  }
});

/** Nothing is stored yet, so what was entered is still a draft. */
function showPreview(form, write, reply) {
  drafts.markUnsent(write);
  htmx.swap(form, reply.html, { swapStyle: "none" });
}

document.addEventListener("write:refused", ({ detail: { write, status } }) => {
  // “It is saved”, said of the write before, would be read as being about this one.
  clearToasts();
  drafts.markUnsent(write);
  const form = drafts.findForm(write.form ?? write.source);
  if (write.isQuiet) {
    outbox.discard(write);
    return form && showProblem(form, write.problem);
  }
  // With no form to show it in, it stays in the list of what is not saved. So does a late one,
  // whose form may go when the page catches up.
  if (!form || write.isLate || hasMovedOn(form, write)) return;
  outbox.discard(write);
  if (write.draft) drafts.restoreDraft(write.draft);
  if (form.matches("[data-reverts]")) drafts.discardDraft(write.source);
  showProblem(form, write.problem);
  // What the other person changed comes into the fields that this one left alone.
  if (status === 409) refresh();
});

/** A live write looked done at once, so the person may be in the middle of the next thing. */
function hasMovedOn(form, write) {
  const field = document.activeElement.closest(FIELDS);
  if (write.form) return field || drafts.draftOf(form);
  return write.isLive && field && field.form !== form;
}

function showProblem(form, html) {
  clearProblem(form);
  const status = form.querySelector(".form-status");
  status.innerHTML = html;
  if (drafts.draftOf(form)?.lines.length) {
    status.append(document.getElementById("discard-draft").content.cloneNode(true));
  }
  for (const { dataset } of status.querySelectorAll("[data-field]")) {
    const field = form.querySelector(`[name="${dataset.field}"]`);
    field?.setAttribute("aria-invalid", "true");
    if (field) reveal(field);
  }
  // What is refused may be a setting that has since been folded away.
  const changed = drafts.draftOf(form)?.values ?? {};
  for (const field of fieldsOf(form).filter(({ name }) => name in changed)) reveal(field);
  reveal(form);
  status.scrollIntoView({ block: "nearest" });
}

function reveal(element) {
  const drawer = element.closest("details:not([open])");
  if (!drawer) return;
  drawer.open = true;
  reveal(drawer);
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-discard-draft]")) return;
  drafts.discardDraft(drafts.idOf(target.form));
  refresh();
});

function markPending() {
  const sources = new Set(outbox.waiting().map(({ source }) => source));
  for (const form of document.querySelectorAll("form[data-write]")) {
    form.toggleAttribute("data-pending", sources.has(drafts.idOf(form)));
  }
}

function sendOnLoad() {
  for (const form of document.querySelectorAll("form[data-on-load]")) {
    if (!sentOnLoad.has(form)) form.requestSubmit();
    sentOnLoad.add(form);
  }
}

document.addEventListener("writes:changed", markPending);
document.addEventListener("page:morphed", markPending);
document.addEventListener("page:morphed", sendOnLoad);
sendOnLoad();
