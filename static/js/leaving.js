// Notes the link by which the person is leaving. The page runs on until the next one arrives.

// A page that is left so soon after a click on a link is left by that link.
const LEAVING_MS = 500;
// A link that has not led away after so long was a download, or the person chose to stay.
const ARRIVING_MS = 5000;

let path = null;
let followedAt = -Infinity;
let sentOnAt = -Infinity;

const elapsed = () => Date.now() - followedAt;

/** For `beforeunload`: the path of the link, or null if the page is left in another way. */
export const leavingFor = () => (elapsed() < LEAVING_MS ? path : null);

/** For `beforeunload`: another of our pages is next, so the tab keeps what it has stored. */
export const isStaying = () => Boolean(leavingFor()) || Date.now() - sentOnAt < LEAVING_MS;

/** Goes there, unless the person has clicked a link since `moment` and that leads away first. */
export function goUnlessLeft(url, moment) {
  const isFollowing = followedAt >= moment && elapsed() < ARRIVING_MS;
  if (isFollowing) return setTimeout(goUnlessLeft, ARRIVING_MS - elapsed(), url, moment);
  sentOnAt = Date.now();
  location.assign(url);
}

/** With no warning about what the tab has stored, since that is still there afterwards. */
export function reload() {
  sentOnAt = Date.now();
  location.reload();
}

window.addEventListener("submit", ({ target, defaultPrevented }) => {
  if (target.method === "get" && !defaultPrevented) sentOnAt = Date.now();
});

window.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const isElsewhere = event.defaultPrevented || event.ctrlKey || event.metaKey;
  if (link?.origin !== location.origin || isElsewhere) return;
  path = link.pathname;
  followedAt = Date.now();
});
