// Reads, sets and describes the fields of a form. Those that share a name count as one.

export const FIELDS = "input, select, textarea";

const isTick = (field) => field.matches("[type=radio], [type=checkbox]");

export const isPrivate = (field) => field.matches("[type=password], [type=file], [data-private]");

/** A selection or a search's settings are quickly made again. Words are not. */
export const isFleeting = (field) =>
  field.closest("[data-fleeting]") && !field.matches("textarea, [type=text]");

/** A refusal can bring a field, and the address keeps some choices. Neither is the person's. */
export const fieldsOf = (form) =>
  [...form.elements].filter(
    (field) =>
      field.name && field.matches(FIELDS) && !field.closest(".form-status, [data-in-address]"),
  );

export const named = (form, name) => fieldsOf(form).filter((field) => field.name === name);

export const valuesOf = (fields) =>
  fields.filter((field) => !isTick(field) || field.checked).map((field) => field.value);

export function setValues(fields, values) {
  for (const [place, field] of fields.entries()) {
    if (isTick(field)) field.checked = values.includes(field.value);
    else if (field.value !== values[place]) field.value = values[place] ?? "";
  }
}

/** Writes stored values into a form that came empty, as the server would have. */
export function fillIn(form, values) {
  for (const field of form.querySelectorAll(FIELDS)) {
    const value = String(values[field.name] ?? "");
    if (!value) continue;
    if (isTick(field)) field.defaultChecked = field.value === value;
    else if (!field.options) field.defaultValue = value;
    else {
      // A score can date from an earlier scale.
      const isOffered = [...field.options].some((option) => option.value === value);
      if (!isOffered) field.add(new Option(value, value));
      for (const option of field.options) option.defaultSelected = option.value === value;
    }
  }
}

/** Makes these the values that the form was drawn with. `values` has a list for each name. */
export function setDefaults(form, values) {
  for (const field of form.querySelectorAll(FIELDS)) {
    const own = values[field.name];
    if (!own || field.type === "hidden") continue;
    if (isTick(field)) field.defaultChecked = own.includes(field.value);
    else if (!field.options) field.defaultValue = own[0];
    else for (const option of field.options) option.defaultSelected = own.includes(option.value);
  }
}

/** Takes away a refusal, and the marks that it put on the fields. */
export function clearProblem(form) {
  form.querySelector(".form-status").replaceChildren();
  for (const field of form.elements) field.removeAttribute("aria-invalid");
}

export function isEdited(field) {
  if (isTick(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  const initial = [...field.options].findIndex((option) => option.defaultSelected);
  return field.selectedIndex !== Math.max(initial, 0);
}

/** What they hold, as [label, text], to be read away from the form. */
export function describe(fields) {
  const [field] = fields;
  const legend = words(field.closest("fieldset")?.querySelector(":scope > legend"));
  if (isTick(field)) {
    return [
      legend,
      fields
        .filter((each) => each.checked)
        .map(labelOf)
        .join(", ") || "None",
    ];
  }
  const label = [legend, labelOf(field)].filter(Boolean).join(": ");
  if (isPrivate(field) && !field.files) return [label, "••••••••"];
  if (field.files) return [label, [...field.files].map(({ name }) => name).join(", ")];
  return [label, field.options ? words(field.selectedOptions[0]) : field.value];
}

export const words = (element) => element?.textContent.trim().replace(/\s+/g, " ") ?? "";

const labelOf = (field) => field.getAttribute("aria-label") ?? words(field.labels?.[0]);
