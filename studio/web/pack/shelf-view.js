// A shelf's designs and medians, and the filters that choose among its charts. The address holds the filters.
import { counted } from "../../../player/web/charts/chart.js";
import { PACE_FILTERS, PACE_ORDERS, passesPace, valuesAmong } from "../../../player/web/frames/pace.js";
import { element } from "../../../player/web/kit/elements.js";
import { byId, gradeBadge } from "../page.js";

const query = () => new URLSearchParams(location.hash.startsWith("#pack?") ? location.hash.slice(6) : "");

const lists = Object.entries(PACE_FILTERS).map(([name, title]) => [`${title} `, element("select", { name })]);
byId("shelf-filters").prepend(...lists.map((list) => element("label", {}, list)));
const selects = [...byId("shelf-filters").querySelectorAll("select")];
byId("shelf-filters").onchange = () => {
  const filters = new URLSearchParams(selects.filter(({ value }) => value).map(({ name, value }) => [name, value]));
  history.replaceState(null, "", `#pack?${filters}`);
};

/** Whether the charts are shown out of the shelf's order. */
export const isSorted = () => PACE_ORDERS.has(query().get("sort") ?? "");

/** @param {import("./shown-pack.js").Shelf} shelf @returns The charts to show, in order. */
export function drawShelfView({ charts, pace: { designs, variety, medians } }) {
  const filters = query();
  const paces = charts.map(({ pace }) => pace);
  for (const select of selects) {
    const wanted = filters.get(select.name) ?? "";
    // A value that this shelf lacks still filters it, so it is shown too.
    const values = [...new Set(["", ...valuesAmong(paces, select.name), wanted])];
    if (select.name in PACE_FILTERS) select.replaceChildren(...values.map((each) => new Option(each || "All", each)));
    select.value = wanted;
  }
  const counts = Object.entries(designs);
  const bar = counts.map(([design, count]) => element("span", { "data-design": design, style: `flex:${count}` }));
  const key = counts.map(([design, count]) =>
    element("span.design", { "data-design": design }, `${design} × ${count}`),
  );
  const headings = ["Medians", ...Object.keys(Object.values(medians)[0] ?? {})];
  const head = headings.map((heading) => element("th", { scope: "col" }, heading));
  const rows = Object.entries(medians).map(([grade, figures]) => {
    const cells = Object.values(figures).map((figure) => element("td", {}, figure));
    return element("tr", {}, element("th", { scope: "row" }, gradeBadge(grade)), cells);
  });
  const shares = [element("div.design-bar", { "aria-hidden": true }, bar), element("p.design-key", {}, key)];
  byId("shelf-pace").replaceChildren(
    element("div", {}, shares, element("p.variety", {}, variety)),
    element("table", {}, element("thead", {}, element("tr", {}, head)), element("tbody", {}, rows)),
  );

  const order = PACE_ORDERS.get(filters.get("sort") ?? "");
  const shown = charts.filter(({ pace }) => passesPace(pace, filters));
  byId("shelf-shown").hidden = shown.length === charts.length && !order;
  byId("shelf-count").textContent = `${shown.length} of ${counted(charts.length, "chart")}.`;
  return order ? shown.sort((a, b) => order(a.pace, b.pace)) : shown;
}
