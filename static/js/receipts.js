// Gives a form the same key each time that it is sent unchanged, until it is answered.
// The server acts on a key once: see branchwise/receipts.py.

const unanswered = new WeakMap();

function fingerprint(fields) {
  const plain = (value) => (value instanceof File ? [value.name, value.lastModified] : value);
  const own = [...fields].filter(([name]) => name !== "csrfmiddlewaretoken");
  return JSON.stringify(own.map(([name, value]) => [name, value.size === 0 || plain(value)]));
}

// `randomUUID` exists only on https and localhost.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

document.body.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "post" || !detail.elt.elements) return;
  const content = fingerprint(detail.formData);
  if (unanswered.get(detail.elt)?.content !== content) {
    unanswered.set(detail.elt, { content, key: newKey() });
  }
  detail.headers["X-Form-Key"] = unanswered.get(detail.elt).key;
});

document.body.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (detail.xhr.status < 300) unanswered.delete(detail.requestConfig.elt);
});
