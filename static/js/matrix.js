// Moves through the matrix by keyboard, and scores a cell where it stands.

import { send, unsaved } from "./outbox.js";
import "./row_order.js";

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const entry = document.getElementById("cell-entry");
const field = entry.elements.entry;
// The cell that is being typed into, as plain values: an update may replace or remove it.
let editing = null;
// Saved writes that the page does not show yet.
const landing = new Set();

document.addEventListener("keydown", (event) => {
  const cell = event.target.closest(".matrix tbody a");
  if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
  const canScore = cell.dataset.scoredAt && document.querySelector("[data-can-edit]");
  if (event.key in MOVES) {
    neighbour(cell, ...MOVES[event.key])?.focus();
  } else if (canScore && event.key === "Delete") {
    save(read(cell), "");
  } else if (canScore && /^[0-9a-z]$/i.test(event.key)) {
    open(cell, event.key);
  } else {
    return;
  }
  event.preventDefault();
});

field.addEventListener("keydown", (event) => {
  if (!["Enter", "Tab", "Escape"].includes(event.key) || event.isComposing) return;
  event.preventDefault();
  const cell = document.getElementById(editing.id);
  if (event.key === "Escape") field.value = "";
  close();
  cell?.focus();
  if (!cell || event.key === "Escape") return;
  const step = event.shiftKey ? -1 : 1;
  (event.key === "Tab" ? neighbour(cell, 0, step) : neighbour(cell, step, 0))?.focus();
});

// As in a spreadsheet, clicking elsewhere keeps what was typed.
field.addEventListener("blur", () => editing && document.hasFocus() && close());

window.addEventListener("beforeunload", (event) => {
  if (editing) event.preventDefault();
});

function neighbour(cell, down, right) {
  const rows = [...document.querySelectorAll(".matrix tbody tr:has(a)")];
  const row = rows[rows.indexOf(cell.closest("tr")) + down];
  return row?.cells[cell.parentElement.cellIndex + right]?.querySelector("a");
}

function read(cell) {
  const option = cell.closest("tr").querySelector("strong");
  const criterion = cell.closest("table").rows[0].cells[cell.parentElement.cellIndex].firstChild;
  const title = `${option.textContent}, on ${criterion.textContent}`;
  return { id: cell.id, url: cell.dataset.scoredAt, title };
}

function open(cell, text) {
  const { left, top } = cell.getBoundingClientRect();
  editing = read(cell);
  document.getElementById("cell-title").textContent = editing.title;
  document.getElementById("cell-scale").textContent = `(${cell.dataset.scale.toLowerCase()})`;
  entry.hidden = false;
  entry.style.left = `${Math.max(0, Math.min(left, innerWidth - entry.offsetWidth))}px`;
  entry.style.top = `${Math.max(0, Math.min(top, innerHeight - entry.offsetHeight))}px`;
  field.value = text;
  field.focus();
}

function close() {
  const cell = editing;
  editing = null;
  entry.hidden = true;
  if (field.value.trim()) save(cell, field.value.trim());
}

function save({ id, url, title }, text) {
  send({
    source: url,
    url,
    fields: [["entry", text]],
    title,
    lines: [["Your score", text || "Taken back"]],
    // A blind vote has hidden the cell that would show it.
    saved: document.getElementById(id) ? undefined : "Your score is saved.",
  });
}

function markCells() {
  const writes = new Map([...landing, ...unsaved()].map((write) => [write.source, write]));
  for (const cell of document.querySelectorAll("[data-scored-at]")) {
    const write = writes.get(cell.dataset.scoredAt);
    cell.toggleAttribute("data-refused", Boolean(write?.isRefused));
    if (write) cell.dataset.unsaved = write.lines[0][1];
    else delete cell.dataset.unsaved;
  }
}

document.addEventListener("write:saved", ({ detail }) => landing.add(detail.write));
document.addEventListener("writes:changed", markCells);
document.addEventListener("page:morphed", markCells);
document.body.addEventListener("page:refreshed", () => {
  landing.clear();
  markCells();
});
