// Sheets of charts. The form writes the address, and the address fills the sheet.
import { capitalised, counted } from "../../../player/web/charts/chart.js";
import { PACE_FILTERS } from "../../../player/web/frames/pace.js";
import { element } from "../../../player/web/kit/elements.js";
import { address } from "../address.js";
import { decisionOn } from "../curation/buttons.js";
import { INDEX } from "../data.js";
import { find } from "../elements.js";
import { chartCard } from "./cards.js";
import { choicesFor, chosenCharts, isMeant } from "./filters.js";

const CARDS_AT_ONCE = 48;
/** The title of each list whose choices depend on the charts. */
const LISTS = { ...Object.fromEntries(Object.keys(INDEX.filters).map((at) => [at, capitalised(at)])), ...PACE_FILTERS };

const form = /** @type {HTMLFormElement} */ (find("#filters"));
const [sheet, end] = [find("#sheet"), find("#sheet-end")];
const endWatcher = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && addCards(CARDS_AT_ONCE), {
  rootMargin: "600px",
});

/** @type {import("../data.js").Listing[]} */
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
  chosen = chosenCharts(INDEX, query, decisionOn);
  const total = counted(INDEX.charts.length, "chart");
  find("#sheet-count").textContent = chosen.length < INDEX.charts.length ? `${chosen.length} of ${total}` : total;
  showFilters();
  find("#sheet-heading").textContent = heading();
  find("#sheet-empty").hidden = chosen.length > 0;
  // Coming back from a chart, the same cards are kept, and with them the place on the page.
  const content = `${query} ${chosen.map(({ number }) => number)}`;
  if (content === shown) return;
  shown = content;
  sheet.replaceChildren();
  addCards(CARDS_AT_ONCE);
}

/** Sets the form to the address, and says the same in words for the printed sheet. */
function showFilters() {
  const said = [];
  for (const field of /** @type {Iterable<HTMLInputElement | HTMLSelectElement>} */ (form.querySelectorAll("[name]"))) {
    const [value, label] = [query.get(field.name) ?? "", field.closest("label")?.querySelector("span")?.textContent];
    const shownAs = field instanceof HTMLSelectElement ? choose(field, value) : value;
    if (value) said.push(field.type === "checkbox" ? label : `${label}: ${shownAs}`);
    if (field instanceof HTMLSelectElement) continue;
    if (field.type === "checkbox") field.checked = Boolean(value);
    // Setting the same value again would wipe a number that is half typed.
    else if (field.value !== value) field.value = value;
  }
  find("#sheet-filters").textContent = said.join(" · ");
}

/** A value that is not on offer still filters the sheet, so it is shown too. @param {HTMLSelectElement} select @param {string} wanted */
function choose(select, wanted) {
  if (select.name in LISTS) {
    const options = choicesFor(INDEX, query, select.name).map(([value, label]) => new Option(label, value));
    select.replaceChildren(select.options[0], ...options);
  }
  const meant = [...select.options].filter(({ value }) => isMeant(value, wanted));
  const option = meant.length === 1 ? meant[0] : select.appendChild(new Option(wanted, wanted));
  option.selected = true;
  return option.text;
}

/** The pack and the shelf, as far as all the sheet's charts share them. */
function heading() {
  /** @param {"pack" | "shelf"} list */
  const shared = (list) => new Set(chosen.map((at) => at[list])).size === 1 && INDEX.filters[list][chosen[0][list]];
  return [shared("pack"), shared("shelf")].filter(Boolean).join(": ") || find("#overview h1").textContent;
}

export function startSheets() {
  const lists = Object.entries(LISTS).map(([name, title]) =>
    element("label", {}, element("span", {}, title), element("select", { name }, new Option("All", ""))),
  );
  find(".wide", form).after(...lists);
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => {
    const fields = [...new FormData(form)].filter(([, value]) => value);
    const wanted = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
    history.replaceState(null, "", address("charts", wanted));
    showSheet(wanted);
  };
  /** @type {HTMLDetailsElement} */ (find("details", form)).open = matchMedia("(min-width: 720px)").matches;
}
