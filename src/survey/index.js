// Sorts the table of boards by the heading that was clicked.
const headings = [...document.querySelectorAll("th")];
const collator = new Intl.Collator(undefined, { numeric: true });

headings.forEach((heading, column) => {
  heading.addEventListener("click", () => {
    const body = document.querySelector("tbody");
    if (!body) return;
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of headings) other.ariaSort = null;
    heading.ariaSort = sign > 0 ? "ascending" : "descending";

    const keyed = [...body.rows].map((row) => {
      const cell = row.cells[column];
      return { row, key: cell.dataset.key ?? cell.innerText };
    });
    keyed.sort((a, b) => sign * collator.compare(a.key, b.key));
    body.append(...keyed.map(({ row }) => row));
  });
});

// Shows only the boards that every filter allows.
function filter() {
  const chosen = [...document.querySelectorAll("input")].filter((input) => input.checked && input.value);
  for (const row of document.querySelector("tbody")?.rows ?? []) {
    row.hidden = chosen.some(({ name, value }) => row.dataset[name] !== value);
  }
}

document.addEventListener("change", filter);
addEventListener("pageshow", filter);
