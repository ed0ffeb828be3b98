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

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

reveal(location.hash);
addEventListener("hashchange", () => reveal(location.hash));
// A link to where the page already is changes no hash.
for (const link of document.querySelectorAll('a[href^="#"]')) {
  link.addEventListener("click", () => reveal(link.getAttribute("href")));
}

// Paper cannot be unfolded.
let folded = [];
addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll("details:is(.cause, .further, .gap, .caution):not([open])")];
  for (const details of folded) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of folded) details.open = false;
});
