// Keeps the matrix's rows where they are while someone works in it, whatever the totals do.

import { refresh } from "./page.js";

const IN_USE = ".matrix tbody:is(:focus-within, :hover), #cell-entry:not([hidden])";

const sortButton = () => document.getElementById("sort-rows");
const rowIds = (table) => String([...table.querySelectorAll("tbody tr[id]")].map(({ id }) => id));

document.addEventListener("page:morphing", ({ detail: replacement }) => {
  const shown = document.querySelector(".matrix");
  const fresh = replacement.querySelector(".matrix");
  if (!shown || !fresh || !document.querySelector(IN_USE)) return;
  const ranked = rowIds(fresh);
  // A row that has left or joined the shortlist waits too.
  for (const [place, group] of [...shown.tBodies].entries()) {
    const rows = [...group.querySelectorAll("tr[id]")].map(({ id }) =>
      fresh.querySelector(`#${id}`),
    );
    const target = fresh.tBodies[place] ?? fresh.tBodies[0];
    const heading = target.querySelector("tr:not([id])");
    if (heading) heading.after(...rows.filter(Boolean));
    else if (place) target.append(...rows.filter(Boolean));
    else target.prepend(...rows.filter(Boolean));
  }
  fresh.querySelector("#sort-rows").hidden = rowIds(fresh) === ranked;
});

document.addEventListener("click", ({ target }) => {
  if (target !== sortButton()) return;
  // The button is about to go.
  target.closest("[tabindex]").focus();
  refresh();
});
