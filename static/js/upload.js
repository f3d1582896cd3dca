// Posts a form that holds files. `fetch` cannot tell how much of a body has left.

let percent = null;

/** How much of the upload under way is sent. Null before it starts, and once it has all left. */
export const percentSent = () => percent;

/** Gives the reply as the outbox wants it. The status is 0 if none came. */
export function upload(url, body, headers) {
  const request = new XMLHttpRequest();
  request.open("POST", url);
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  request.upload.addEventListener("progress", ({ loaded, total }) => {
    percent = loaded < total ? Math.floor((100 * loaded) / total) : null;
  });
  return new Promise((resolve) => {
    request.addEventListener("loadend", () => {
      percent = null;
      resolve({
        ok: request.status >= 200 && request.status < 300,
        status: request.status,
        headers: { get: (name) => request.getResponseHeader(name) },
        html: request.responseText,
      });
    });
    request.send(body);
  });
}
