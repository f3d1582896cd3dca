// What happens around a write: see templates/components/form.html.

import { discardDraft } from "./drafts.js";
import { refresh } from "./page.js";
import "./receipts.js";
import { toast } from "./toasts.js";

const REFUSALS = [409, 413, 422, 429];
const UNREACHED =
  "The server cannot be reached. What you entered is still here: try again in a moment.";
const FAILURES = {
  0: UNREACHED,
  401: "You are signed out. Sign in from another tab, then send this again.",
  403: "This page has expired. Copy what you entered, and reload it.",
  404: "This is gone, or your role does not allow it.",
  // From a proxy.
  502: UNREACHED,
  503: UNREACHED,
  504: UNREACHED,
};
const UNEXPECTED = "Something went wrong on the server. What you entered is still here.";

// A preview is posted too, but not by its form.
const isWrite = ({ requestConfig }) => requestConfig?.verb === "post" && requestConfig.elt.elements;

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];

/** The HTML that says why a write failed. */
export function failure(status, body) {
  if (REFUSALS.includes(status) || body?.includes("data-outage")) return body;
  return `<p class="notice danger">${FAILURES[status] ?? UNEXPECTED}</p>`;
}

document.body.addEventListener("htmx:configRequest", ({ detail }) => {
  // Fragments from the socket are the same for everyone, so their forms carry no token.
  detail.headers["X-CSRFToken"] = csrfToken();
  delete detail.parameters.csrfmiddlewaretoken;
});

document.body.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  // Before htmx follows a redirect, which a draft would hold up with a warning.
  if (isWrite(detail) && detail.xhr.status < 300) discardDraft(detail.requestConfig.elt);
});

// An update can remove a form that awaits its reply, and htmx's events then never reach the body.
document.body.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (!isWrite(detail)) return;
  const { xhr, requestConfig } = detail;
  const form = requestConfig.elt;
  const holder = form.closest("[data-own-content]");
  xhr.addEventListener("loadend", () => {
    for (const field of form.elements) field.removeAttribute("aria-invalid");
    if (xhr.status === 204) finish(form, holder);
    else if (xhr.status !== 200) showProblem(form, failure(xhr.status, xhr.responseText));
  });
});

/** The holder, if there is one, fetches its own content, which a refresh leaves alone. */
function finish(form, holder) {
  form.querySelector(".form-status").replaceChildren();
  for (const upload of form.querySelectorAll("[type=file]")) upload.value = "";
  form.closest("details[data-closes]")?.removeAttribute("open");
  if (form.dataset.saved) toast(form.dataset.saved);
  if (holder) htmx.trigger(holder, "form:saved");
  refresh();
}

function showProblem(form, html) {
  const status = form.querySelector(".form-status");
  status.innerHTML = html;
  for (const { dataset } of status.querySelectorAll("[data-field]")) {
    const field = form.querySelector(`[name="${dataset.field}"]`);
    field?.setAttribute("aria-invalid", "true");
    field?.closest("details")?.setAttribute("open", "");
  }
  if (form.isConnected) status.scrollIntoView({ block: "nearest" });
  else toast(status.textContent);
}
