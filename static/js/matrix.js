// Moves through the matrix by keyboard, and scores a cell where it stands.

import { csrfToken, failure } from "./forms.js";
import { refresh } from "./page.js";
import { toast } from "./toasts.js";

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const entry = document.getElementById("cell-entry");
const field = entry.elements.entry;
const status = entry.querySelector(".form-status");
// The id of the cell that is being typed into. An update may replace its element.
let editing = null;
// Scores go one after another, so that the last one typed is the one that counts.
let saved = Promise.resolve();

document.addEventListener("keydown", (event) => {
  const cell = event.target.closest(".matrix tbody a");
  if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
  const canScore = cell.dataset.scoredAt && document.querySelector("[data-can-edit]");
  if (event.key in MOVES) {
    neighbour(cell, ...MOVES[event.key])?.focus();
  } else if (canScore && event.key === "Delete") {
    save(cell, "");
  } else if (canScore && /^[0-9a-z]$/i.test(event.key)) {
    open(cell, event.key);
  } else {
    return;
  }
  event.preventDefault();
});

field.addEventListener("keydown", (event) => {
  if (!["Enter", "Tab", "Escape"].includes(event.key)) return;
  event.preventDefault();
  const cell = close();
  if (!cell || event.key === "Escape") return;
  const step = event.shiftKey ? -1 : 1;
  (event.key === "Tab" ? neighbour(cell, 0, step) : neighbour(cell, step, 0))?.focus();
  if (field.value.trim()) save(cell, field.value);
});

// As in a spreadsheet, clicking elsewhere keeps what was typed.
field.addEventListener("blur", () => {
  const cell = document.getElementById(editing);
  if (!editing || !document.hasFocus()) return;
  editing = null;
  entry.hidden = true;
  if (cell && field.value.trim() && !status.hasChildNodes()) save(cell, field.value);
});

field.addEventListener("input", () => status.replaceChildren());

function neighbour(cell, down, right) {
  const rows = [...document.querySelectorAll(".matrix tbody tr:has(a)")];
  const row = rows[rows.indexOf(cell.closest("tr")) + down];
  return row?.cells[cell.parentElement.cellIndex + right]?.querySelector("a");
}

function open(cell, text, problem = "") {
  const { left, top } = cell.getBoundingClientRect();
  editing = cell.id;
  entry.hidden = false;
  entry.style.left = `${Math.max(0, Math.min(left, innerWidth - entry.offsetWidth))}px`;
  entry.style.top = `${Math.max(0, Math.min(top, innerHeight - entry.offsetHeight))}px`;
  document.getElementById("cell-scale").textContent = `(${cell.dataset.scale.toLowerCase()})`;
  status.innerHTML = problem;
  field.value = text;
  field.focus();
}

function close() {
  const cell = document.getElementById(editing);
  editing = null;
  cell?.focus();
  entry.hidden = true;
  return cell;
}

function save(cell, text) {
  const request = {
    method: "POST",
    body: new URLSearchParams({ entry: text }),
    headers: { "HX-Request": "true", "X-CSRFToken": csrfToken() },
  };
  saved = saved.then(async () => {
    const response = await fetch(cell.dataset.scoredAt, request).catch(() => null);
    if (response?.ok) return void refresh();
    const problem = failure(response?.status ?? 0, await response?.text());
    if (editing) toast(`“${text}” was not saved.`);
    else open(cell, text, problem);
  });
}
