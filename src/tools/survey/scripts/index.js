// Sorts and filters the table of boards. The address keeps both, so that Back finds them again.
import { remember, remembered } from "page/scripts/address.js";
import { all, element } from "page/scripts/dom.js";
import { onLanguage } from "page/scripts/language.js";

const headings = all("th");
const body = element("tbody", HTMLTableSectionElement);
const rows = [...body.rows];
const choices = [...document.querySelectorAll("input")];
const collator = new Intl.Collator(undefined, { numeric: true });

/** `sort` is a column from 1, negative for descending. */
function arrange() {
  const wanted = remembered();
  const sort = Number(wanted.get("sort"));
  const column = Math.abs(sort) - 1;
  headings.forEach((heading, index) => {
    heading.ariaSort = index === column ? (sort > 0 ? "ascending" : "descending") : null;
  });
  for (const row of rows) row.hidden = false;
  if (column in headings) {
    const keyed = rows.map((row) => ({ row, key: row.cells[column].dataset.key ?? row.cells[column].innerText }));
    keyed.sort((one, other) => Math.sign(sort) * collator.compare(one.key, other.key));
    body.append(...keyed.map(({ row }) => row));
  }

  for (const choice of choices) choice.checked = choice.value === (wanted.get(choice.name) ?? "");
  const filters = choices.filter((choice) => choice.checked && choice.value);
  for (const row of rows) row.hidden = filters.some(({ name, value }) => row.dataset[name] !== value);
}

headings.forEach((heading, index) => {
  heading.addEventListener("click", () => {
    remember({ sort: String((index + 1) * (heading.ariaSort === "ascending" ? -1 : 1)) });
    arrange();
  });
});
for (const choice of choices) {
  choice.addEventListener("change", () => {
    remember({ [choice.name]: choice.value || null });
    arrange();
  });
}
onLanguage(arrange);
addEventListener("pageshow", arrange);
arrange();
