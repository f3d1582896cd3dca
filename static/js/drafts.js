// Keeps what a person has entered through updates and reloads, until it is saved or discarded.
// A draft holds only the fields that they changed. The rest of its form follows the server.

import * as fields from "./fields.js";
import { isStaying, leavingFor } from "./leaving.js";
import { recall, remember } from "./storage.js";

// State that the browser owns, and that the server's HTML knows nothing of.
const OWN_ATTRIBUTES = new Set(["open", "style"]);

// Leaving a page drops its drafts, after a warning. Those that were sent or stranded stay, and so
// do those that are taken along to another page of their decision.
const isKept = (draft) =>
  draft.page === location.pathname || draft.sentAs || draft.isStranded || draft.isTakenAlong;
const drafts = new Map(
  recall("drafts")
    .filter(isKept)
    .map((draft) => [draft.source, { ...draft, isTakenAlong: false }]),
);

export const idOf = (form) => form?.getAttribute("id");
export const draftOf = (form) => drafts.get(idOf(form));

/** Drafts whose form an update has taken away. */
export const stranded = () => [...drafts.values()].filter((draft) => draft.isStranded);

/** The forms in `element` that hold something which is neither saved nor on its way. */
export const unsentIn = (element) =>
  [...element.querySelectorAll("form[data-draft]")].filter((form) => isUnsent(draftOf(form)));

const isUnsent = (draft) => draft?.lines.length > 0 && !draft.sentAs;

/** The form with this id, unless it is gone or hidden. In a closed drawer it is neither. */
export function findForm(id) {
  const form = document.getElementById(id);
  if (!form?.matches("form[data-write]")) return null;
  let box = form;
  while (box.parentElement.closest("details")) box = box.parentElement.closest("details");
  return box.getClientRects().length ? form : null;
}

const SUBMIT = "button:not([hidden], [type=button])";

export function titleOf(form, button = form.querySelector(SUBMIT)) {
  const label = button?.dataset.title ?? fields.words(button);
  return [form.closest(".panel")?.getAttribute("aria-label"), label].filter(Boolean).join(": ");
}

/** The names of the fields that the person has left as the server drew them. */
export function untouched(form) {
  const isChanged = (name) =>
    name in (draftOf(form)?.values ?? {}) || fields.named(form, name).some(fields.isEdited);
  const shown = fields.fieldsOf(form).filter((field) => field.type !== "hidden");
  return [...new Set(shown.map(({ name }) => name))].filter((name) => !isChanged(name));
}

export function markSent(form, write) {
  if (draftOf(form)) Object.assign(draftOf(form), { sentAs: write.key, isRefused: false });
  showDrafts();
}

export function markUnsent(write) {
  const draft = drafts.get(write.source);
  const { key, isRefused } = write;
  if (draft?.sentAs === key) Object.assign(draft, { sentAs: null, isRefused });
  showDrafts();
}

/** Whatever was typed while the write was on its way is still a draft. */
export function markSaved(write) {
  const draft = drafts.get(write.source);
  if (!draft) return;
  // A later one is on its way, and may go back on one that lies between.
  if (write.isLive && draft.sentAs && draft.sentAs !== write.key) return showDrafts();
  const sent = (name) => write.fields.filter(([key]) => key === name).map(([, value]) => value);
  const isNewer = ([name, values]) => values && String(values) !== String(sent(name));
  const newer = draft.sentAs === write.key ? [] : Object.entries(draft.values).filter(isNewer);
  if (newer.length) draft.values = Object.fromEntries(newer);
  else drafts.delete(write.source);
  showDrafts();
}

export function restoreDraft(draft) {
  drafts.set(draft.source, draft);
  showDrafts();
}

export function discardDraft(id) {
  drafts.delete(id);
  const form = document.getElementById(id);
  if (form?.matches("form[data-write]")) {
    fields.clearProblem(form);
    form.reset();
  }
  showDrafts();
}

function note(field) {
  const { form } = field;
  const draft = draftOf(form) ?? { source: idOf(form), values: {} };
  // Sliders, or a search's settings, make sense only together.
  const together = fields.isFleeting(field) ? field.closest("[data-fleeting]") : null;
  const all = fields.fieldsOf(form);
  for (const each of all.filter((one) => one === field || together?.contains(one))) {
    const group = fields.named(form, each.name);
    draft.values[each.name] = fields.isPrivate(each) ? null : fields.valuesOf(group);
  }
  // While a write is on its way, a return to the old value is a change.
  const isUndone = !fields.named(form, field.name).some(fields.isEdited);
  if (isUndone && !together && !form.matches("[data-pending]")) delete draft.values[field.name];
  const changed = all.filter((each) => each.type !== "hidden" && each.name in draft.values);
  // Hidden fields hold the version, or the value, that the draft started from.
  for (const { name, value } of all.filter((each) => each.type === "hidden")) {
    const [, of] = name.match(/^initial-(.*)/) ?? [];
    if (of && !(of in draft.values)) delete draft.values[name];
    else if (name !== "csrfmiddlewaretoken") draft.values[name] ??= [value];
  }
  const names = new Set(changed.filter((each) => !fields.isFleeting(each)).map(({ name }) => name));
  const lines = [...names].map((name) => fields.describe(fields.named(form, name)));
  Object.assign(draft, { lines, title: titleOf(form), page: location.pathname, sentAs: null });
  if (changed.length) drafts.set(draft.source, draft);
  else drafts.delete(draft.source);
  showDrafts();
}

/** Puts each draft in its form, which may be new to the page, and marks both. */
function showDrafts() {
  for (const draft of drafts.values()) {
    const form = findForm(draft.source);
    draft.isStranded = !form;
    if (form) draft.page = location.pathname;
    if (!form && !draft.lines.length) drafts.delete(draft.source);
    for (const [name, values] of form ? Object.entries(draft.values) : []) {
      if (values) fields.setValues(fields.named(form, name), values);
    }
  }
  for (const form of document.querySelectorAll("form[data-write]")) {
    const draft = draftOf(form);
    form.toggleAttribute("data-draft", Boolean(draft));
    for (const field of fields.fieldsOf(form)) {
      field.toggleAttribute("data-edited", isDrafted(field) && !fields.isFleeting(field));
    }
  }
  store();
  document.dispatchEvent(new Event("drafts:changed"));
}

const isStorable = ({ lines, values }) => lines.length && !Object.values(values).includes(null);
const store = () => remember("drafts", [...drafts.values()].filter(isStorable));

const isDrafted = (field) => field.name in (draftOf(field.form)?.values ?? {});

document.addEventListener("input", ({ target }) => {
  if (target.form?.matches("[data-write]") && fields.fieldsOf(target.form).includes(target))
    note(target);
});

document.addEventListener("page:morphed", showDrafts);

/** Says whether the next page will have them. */
function takeAlong(unsent) {
  const [decision] = location.pathname.match(/^\/decisions\/\d+\//) ?? [];
  if (!(decision && leavingFor()?.startsWith(decision) && unsent.every(isStorable))) return false;
  for (const draft of unsent) draft.isTakenAlong = true;
  return store();
}

window.addEventListener("beforeunload", (event) => {
  const unsent = unsentIn(document).map(draftOf);
  if (unsent.length && !takeAlong(unsent)) event.preventDefault();
  // Those under “Not saved” last only as long as the tab.
  const listed = stranded().filter(isUnsent);
  if (listed.length && !(isStaying() && listed.every(isStorable) && store()))
    event.preventDefault();
});

Object.assign(Idiomorph.defaults.callbacks, {
  beforeNodeMorphed(node, fresh) {
    if (!(node instanceof Element)) return true;
    if (node.matches(".form-status, [data-own-content]") || fresh.matches("[data-kept]"))
      return false;
    return !(node.matches(fields.FIELDS) && isDrafted(node));
  },
  beforeAttributeUpdated: (name) => !OWN_ATTRIBUTES.has(name),
});

showDrafts();
