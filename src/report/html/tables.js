
// Tables sort by any column. The queue's also filters, and keeps its view in the address.

const collator = new Intl.Collator("en", { numeric: true });

function sortRows(table, column, ascending) {
  const headers = [...table.tHead.rows[0].cells];
  for (const header of headers) header.removeAttribute("aria-sort");
  headers[column].setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const key = (row) => row.cells[column].dataset.key ?? row.cells[column].textContent;
  const body = table.tBodies[0];
  body.append(...[...body.rows].sort((a, b) => collator.compare(key(a), key(b)) * (ascending ? 1 : -1)));
}

function makeSortable(table, onSort) {
  for (const header of table.tHead.rows[0].cells) {
    const sort = () => onSort(header.cellIndex, header.getAttribute("aria-sort") !== "ascending");
    header.replaceChildren(button(header.textContent, sort));
  }
}

function makeFilterable(table) {
  const view = new URLSearchParams(location.search);
  const rows = [...table.tBodies[0].rows];
  const valueOf = (row, column) => (row.cells[column].dataset.value ?? row.cells[column].textContent).trim();
  const set = (name, value) => {
    if (value) view.set(name, value);
    else view.delete(name);
    history.replaceState(null, "", `?${view}${location.hash}`);
    show();
  };

  const search = Object.assign(document.createElement("input"), { type: "search", placeholder: "Search" });
  search.setAttribute("aria-label", "Search");
  search.addEventListener("input", () => set("search", search.value));
  const menus = [...table.tHead.rows[0].cells].map((header, column) => {
    const menu = Object.assign(document.createElement("select"), { name: header.textContent });
    const values = [...new Set(rows.map((row) => valueOf(row, column)))].filter(Boolean).sort(collator.compare);
    menu.append(new Option(menu.name, ""), ...values.map((value) => new Option(value, value)));
    menu.setAttribute("aria-label", `Filter by ${menu.name}`);
    menu.addEventListener("change", () => set(menu.name, menu.value));
    return menu;
  });
  const counts = [...document.querySelectorAll("[data-filter]")].map((count) => {
    const severity = count.dataset.filter;
    const toggle = button(count.textContent, () => set(menus[0].name, menus[0].value === severity ? "" : severity));
    Object.assign(toggle, { className: count.className, value: severity });
    count.replaceWith(toggle);
    return toggle;
  });
  const tally = Object.assign(document.createElement("output"), { className: "quiet" });
  const bar = Object.assign(document.createElement("div"), { className: "filters" });
  bar.append(search, ...menus, tally);
  table.parentElement.before(bar);

  function show() {
    search.value = view.get("search") ?? "";
    for (const menu of menus) menu.value = view.get(menu.name) ?? "";
    for (const toggle of counts) toggle.setAttribute("aria-pressed", toggle.value === menus[0].value);
    const words = search.value.toLowerCase().split(/\s+/);
    for (const row of rows) {
      const text = [...row.cells].map((cell) => `${cell.textContent} ${cell.title}`).join(" ").toLowerCase();
      const isChosen = menus.every((menu, column) => !menu.value || menu.value === valueOf(row, column));
      row.hidden = !isChosen || !words.every((word) => text.includes(word));
    }
    tally.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
    const [, descending, column] = /^(-?)(\d+)$/.exec(view.get("sort")) ?? [];
    if (column < menus.length) sortRows(table, Number(column), !descending);
  }

  makeSortable(table, (column, ascending) => set("sort", `${ascending ? "" : "-"}${column}`));
  show();
}

for (const table of document.querySelectorAll(".sortable")) {
  if (table.id === "queue") makeFilterable(table);
  else makeSortable(table, (column, ascending) => sortRows(table, column, ascending));
}
