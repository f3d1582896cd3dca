// Keeps what a person is doing out of the way of updates: typed text, open drawers, the zoom.

const FIELDS = "input, select, textarea";
// State that the browser owns, and that the server's HTML knows nothing of.
const OWN_ATTRIBUTES = new Set(["open", "style", "data-draft"]);

export function discardDraft(form) {
  form.removeAttribute("data-draft");
}

/** Whether leaving would lose anything. A selection or a search's settings are quickly made again. */
export function hasUnsavedWork(element) {
  const fields = element.querySelectorAll(`[data-draft] :is(${FIELDS})`);
  return [...fields].some((field) => !field.closest("[data-fleeting]") && isEdited(field));
}

function isEdited(field) {
  if (field.matches("[type=radio], [type=checkbox]")) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  const initial = [...field.options].findIndex((option) => option.defaultSelected);
  return field.selectedIndex !== Math.max(initial, 0);
}

/** An update would remove this, so it stays until its writer lets it go. */
function keep(element) {
  if (element.querySelector(":scope > .kept")) return;
  const notice = document.getElementById("kept").content.firstElementChild.cloneNode(true);
  notice.querySelector("button").addEventListener("click", () => element.remove());
  element.prepend(notice);
  element.classList.add("is-kept");
}

document.addEventListener("input", ({ target }) => {
  // The address keeps such a choice, and the rest of its form has to follow it.
  if (target.matches("[data-in-address]")) return;
  if (target.form?.hasAttribute("hx-post")) target.form.setAttribute("data-draft", "");
});

window.addEventListener("beforeunload", (event) => {
  if (hasUnsavedWork(document)) event.preventDefault();
});

Object.assign(Idiomorph.defaults.callbacks, {
  beforeNodeMorphed(node) {
    if (!(node instanceof Element)) return true;
    if (node.matches(".form-status, [data-own-content]")) return false;
    // Hidden fields too: they hold the version that the draft started from.
    return !(node.matches(FIELDS) && node.form?.hasAttribute("data-draft"));
  },
  beforeAttributeUpdated: (name) => !OWN_ATTRIBUTES.has(name),
  beforeNodeRemoved(node) {
    const isKept = node instanceof Element && hasUnsavedWork(node);
    if (isKept) keep(node);
    return !isKept;
  },
});
