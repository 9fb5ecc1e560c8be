// Sheets of charts. The form writes the address, and the address fills the sheet.
import { counted } from "../../player/web/charts/chart.js";
import { address } from "./address.js";
import { chartCard } from "./cards.js";
import { choicesFor } from "./choices.js";
import { INDEX } from "./data.js";
import { decisionOn } from "./decisions.js";
import { find } from "./elements.js";
import { chosenCharts } from "./filters.js";
import { clear } from "./pictures.js";

const CARDS_AT_ONCE = 48;

const form = /** @type {HTMLFormElement} */ (find("#filters"));
const [sheet, end] = [find("#sheet"), find("#sheet-end")];
const endWatcher = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && addCards(CARDS_AT_ONCE), {
  rootMargin: "600px",
});

/** @type {import("./data.js").Listing[]} */
let chosen = [];
let query = new URLSearchParams();
let shown = "";

/** @param {number} count */
function addCards(count) {
  const start = sheet.childElementCount;
  for (const chart of chosen.slice(start, start + count)) sheet.append(chartCard(chart, query));
  // Watching afresh fires again if the end is still in sight.
  endWatcher.disconnect();
  if (sheet.childElementCount < chosen.length) endWatcher.observe(end);
}

export const completeSheet = () => addCards(Infinity);

/** @param {URLSearchParams} wanted */
export function showSheet(wanted) {
  query = wanted;
  chosen = chosenCharts(INDEX.charts, query, decisionOn);
  const total = counted(INDEX.charts.length, "chart");
  find("#sheet-count").textContent = chosen.length < INDEX.charts.length ? `${chosen.length} of ${total}` : total;
  showFilters();
  find("#sheet-heading").textContent = heading();
  find("#sheet-empty").hidden = chosen.length > 0;
  // Coming back from a chart, the same cards are kept, and with them the place on the page.
  const content = `${query} ${chosen.map(({ number }) => number)}`;
  if (content === shown) return;
  shown = content;
  clear(sheet);
  addCards(CARDS_AT_ONCE);
}

/** Sets the form to the address, and says the same in words for the printed sheet. */
function showFilters() {
  const choices = choicesFor(INDEX, query);
  const said = [];
  for (const field of /** @type {Iterable<HTMLInputElement | HTMLSelectElement>} */ (form.querySelectorAll("[name]"))) {
    const value = query.get(field.name) ?? "";
    const label = field.closest("label")?.querySelector("span")?.textContent;
    if (field instanceof HTMLSelectElement) {
      offer(field, choices[field.name], value);
      if (value) said.push(`${label}: ${field.selectedOptions[0].text}`);
    } else if (field.type === "checkbox") {
      field.checked = Boolean(value);
      if (value) said.push(label);
    } else {
      // Setting the same value again would wipe a number that is half typed.
      if (field.value !== value) field.value = value;
      if (value) said.push(`${label}: ${value}`);
    }
  }
  find("#sheet-filters").textContent = said.join(" · ");
}

/**
 * A value that is not on offer still filters the sheet, so it is shown as well.
 * @param {HTMLSelectElement} select @param {import("./choices.js").Choice[] | undefined} choices @param {string} value
 */
function offer(select, choices, value) {
  if (choices) select.replaceChildren(select.options[0], ...choices.map((each) => new Option(each.label, each.value)));
  if (![...select.options].some((option) => option.value === value)) select.add(new Option(value, value));
  select.value = value;
}

/** The pack and the shelf, as far as all the sheet's charts share them. */
function heading() {
  const pack = INDEX.packs.find(({ key }) => chosen.length && chosen.every((chart) => chart.pack === key));
  const shelf = pack?.shelves.find(({ name }) => chosen.every((chart) => chart.shelf === name));
  if (pack && shelf) return `${pack.title}: ${shelf.title}`;
  return pack?.title ?? find("#overview h1").textContent;
}

export function startSheets() {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const fields = [...new FormData(form)].filter(([, value]) => value);
    const wanted = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
    history.replaceState(null, "", address("charts", wanted));
    showSheet(wanted);
  });
  /** @type {HTMLDetailsElement} */ (find("details", form)).open = matchMedia("(min-width: 720px)").matches;
}
