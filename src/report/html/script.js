"use strict";
// Conveniences only: everything on the page can be read without them.

function button(label, onClick) {
  const element = document.createElement("button");
  element.type = "button";
  element.textContent = label;
  element.addEventListener("click", () => onClick(element));
  return element;
}

async function copy(source, trigger) {
  let outcome = "Copied";
  try {
    await navigator.clipboard.writeText(source.textContent);
  } catch {
    // A page served over plain HTTP has no clipboard.
    getSelection().selectAllChildren(source);
    outcome = "Selected";
  }
  trigger.textContent = outcome;
  setTimeout(() => (trigger.textContent = "Copy"), 1500);
}

for (const command of document.querySelectorAll(".command")) {
  const trigger = button("Copy", (element) => copy(command.querySelector("pre"), element));
  trigger.setAttribute("aria-live", "polite");
  command.append(trigger);
}

function sortBy(header) {
  const ascending = header.getAttribute("aria-sort") !== "ascending";
  for (const other of header.parentElement.cells) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const key = (row) => row.cells[header.cellIndex].dataset.key ?? row.cells[header.cellIndex].textContent;
  const order = new Intl.Collator("en", { numeric: true });
  const body = header.closest("table").tBodies[0];
  body.append(...[...body.rows].sort((a, b) => order.compare(key(a), key(b)) * (ascending ? 1 : -1)));
}

for (const header of document.querySelectorAll(".sortable th")) {
  header.replaceChildren(button(header.textContent, () => sortBy(header)));
}

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

reveal(location.hash);
addEventListener("hashchange", () => reveal(location.hash));

// Paper cannot be unfolded.
let folded = [];
addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll("details:is(.cause, .further, .gap, .caution):not([open])")];
  for (const details of folded) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of folded) details.open = false;
});
