// Sheets of charts. The form writes the address, and the address fills the sheet.
import { counted } from "../../player/web/charts/chart.js";
import { address } from "./address.js";
import { chartCard } from "./cards.js";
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
function fill(wanted) {
  query = wanted;
  chosen = chosenCharts(INDEX.charts, query, decisionOn);
  const total = counted(INDEX.charts.length, "chart");
  find("#sheet-count").textContent = chosen.length < INDEX.charts.length ? `${chosen.length} of ${total}` : total;
  find("#sheet-filters").textContent = [...query].map((pair) => pair.join(": ")).join(" · ");
  find("#sheet-empty").hidden = chosen.length > 0;
  // Coming back from a chart, the same cards are kept, and with them the place on the page.
  const content = `${query} ${chosen.map(({ number }) => number)}`;
  if (content === shown) return;
  shown = content;
  clear(sheet);
  addCards(CARDS_AT_ONCE);
}

/** @param {URLSearchParams} wanted */
export function showSheet(wanted) {
  for (const field of /** @type {Iterable<HTMLInputElement>} */ (form.querySelectorAll("[name]"))) {
    if (field.type === "checkbox") field.checked = Boolean(wanted.get(field.name));
    else field.value = wanted.get(field.name) ?? "";
  }
  fill(wanted);
}

export function startSheets() {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const fields = [...new FormData(form)].filter(([, value]) => value);
    const wanted = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
    history.replaceState(null, "", address("charts", wanted));
    fill(wanted);
  });
  /** @type {HTMLDetailsElement} */ (find("details", form)).open = matchMedia("(min-width: 720px)").matches;
}
