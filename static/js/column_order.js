// Keeps the options where they are while someone works in them, whatever the totals do.

import { refresh } from "./page.js";

const IN_USE = "#comparison section:is(:focus-within, :hover), #cell-entry:not([hidden])";

const columns = (grid) => [...grid.querySelectorAll("section")];
const order = (grid) => String(columns(grid).map((each) => [each.id, each.matches(".other")]));

document.addEventListener("page:morphing", ({ detail: replacement }) => {
  const shown = document.getElementById("comparison");
  const fresh = replacement.querySelector("#comparison");
  if (!shown || !fresh || !document.querySelector(IN_USE)) return;
  const ranked = order(fresh);
  const kept = columns(shown).flatMap((old) => {
    const column = fresh.querySelector(`#${old.id}`);
    // One that has left or joined the shortlist waits too.
    column?.classList.toggle("other", old.matches(".other"));
    return column ?? [];
  });
  fresh.querySelector("#labels").after(...kept);
  fresh.querySelector("#sort-columns").hidden = order(fresh) === ranked;
});

document.addEventListener("click", ({ target }) => {
  if (target.id !== "sort-columns") return;
  // The button is about to go.
  target.closest("[tabindex]").focus();
  refresh();
});
