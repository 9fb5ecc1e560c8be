// A shelf's designs and medians, and the filters that choose among its charts. The address holds the filters.
import { counted } from "../../../player/web/charts/chart.js";
import { DESIGNS, PACE_FILTERS, PACE_ORDERS, passesPace } from "../../../player/web/frames/pace.js";
import { element } from "../../../player/web/kit/elements.js";
import { byId, gradeBadge } from "../page.js";

const query = () => new URLSearchParams(location.hash.startsWith("#pack?") ? location.hash.slice(6) : "");

/** @param {Iterable<[string, string]>} filters */
const addressOf = (filters) =>
  `#pack?${new URLSearchParams([...filters].filter(([, value]) => value))}`.replace(/\?$/, "");

const selects = [...byId("shelf-filters").querySelectorAll("select")];
for (const [name, labels] of Object.entries(PACE_FILTERS)) {
  const options = Object.entries(labels).map(([value, label]) => new Option(label, value));
  selects.find((select) => select.name === name)?.append(...options);
}
byId("shelf-filters").onchange = () =>
  history.replaceState(null, "", addressOf(selects.map(({ name, value }) => [name, value])));

/** Whether the charts are shown out of the shelf's order. */
export const isSorted = () => PACE_ORDERS.has(query().get("sort") ?? "");

/** @param {import("./shown-pack.js").Shelf} shelf @returns {number[]} The places of the charts to show, in order. */
export function drawShelfView({ charts, pace: { designs, variety, headings, medians } }) {
  const filters = query();
  for (const select of selects) select.value = filters.get(select.name) ?? "";
  const counts = Object.entries(designs);
  const bar = counts.map(([design, count]) => element("span", { "data-design": design, style: `flex:${count}` }));
  const key = counts.map(([design, count]) => {
    const href = addressOf(new Map([...filters, ["design", design]]));
    return element("a.design", { "data-design": design, href }, `${DESIGNS[design]} `, element("b", {}, `${count}`));
  });
  const head = headings.map((heading) => element("th", { scope: "col" }, heading));
  const rows = medians.map(([grade, ...figures]) => {
    const cells = figures.map((figure) => element("td", {}, figure));
    return element("tr", {}, element("th", { scope: "row" }, gradeBadge(grade)), cells);
  });
  const shares = [element("div.design-bar", { "aria-hidden": true }, bar), element("p.design-key", {}, key)];
  byId("shelf-pace").replaceChildren(
    element("div", {}, shares, element("p.variety", {}, variety)),
    element("table", {}, element("thead", {}, element("tr", {}, head)), element("tbody", {}, rows)),
  );

  const order = PACE_ORDERS.get(filters.get("sort") ?? "");
  const places = charts.flatMap(({ pace }, place) => (passesPace(pace, filters) ? place : []));
  byId("shelf-shown").hidden = places.length === charts.length && !order;
  byId("shelf-count").textContent = `${places.length} of ${counted(charts.length, "chart")}.`;
  return order ? places.sort((a, b) => order(charts[a].pace, charts[b].pace)) : places;
}
