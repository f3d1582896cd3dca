// Follows a study. Its socket says only which revision it has reached: see research/live.py.

import { refresh } from "./page.js";
import { listen } from "./socket.js";

listen(document.getElementById("study-socket"), (revision) => {
  const shown = document.getElementById("study").dataset.studyRevision;
  if (Number(revision) > Number(shown)) refresh();
});
