// Which charts a sheet shows and in what order, and what its lists offer.
import { GRADES } from "../../../player/web/charts/chart.js";
import { fingerprint, readLink } from "../../../player/web/charts/links.js";
import { PACE_FILTERS, PACE_ORDERS, passesPace, valuesAmong, valuesOf } from "../../../player/web/frames/pace.js";
import { unlessThrown } from "../../../player/web/kit/errors.js";

/** @import {Index, Listing} from "../data.js" */

const naturally = new Intl.Collator("en", { numeric: true }).compare;

/** @type {Map<string, (a: Listing, b: Listing) => number>} */
const ORDERS = new Map([
  ["effort", (a, b) => a.effort - b.effort],
  ["grade", (a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) || a.effort - b.effort],
  ["size", (a, b) => a.area - b.area || naturally(a.size, b.size)],
  ["steps", (a, b) => a.steps - b.steps],
  ["techniques", (a, b) => a.technique.length - b.technique.length],
  ["id", (a, b) => naturally(a.id, b.id)],
]);

/** A value such as "island/coves" may be asked for without its owner. @param {string} value @param {string} wanted */
export const isMeant = (value, wanted) => wanted === value || wanted === value.slice(value.indexOf("/") + 1);

/** @param {Index} index @param {URLSearchParams} query @param {(chart: Listing) => string} [decisionOn] */
export function chosenCharts(index, query, decisionOn) {
  /** @type {Record<string, (chart: Listing, wanted: string) => boolean>} */
  const tests = {
    finding: (chart, wanted) => (wanted === "any" ? chart.findings.length > 0 : chart.findings.includes(wanted)),
    decision: (chart, wanted) => decisionOn?.(chart) === wanted,
    // Compared as shown, to one decimal.
    min: (chart, wanted) => !(Number(chart.effort.toFixed(1)) < Number(wanted)),
    max: (chart, wanted) => !(Number(chart.effort.toFixed(1)) > Number(wanted)),
    q: searchFor(query.get("q") ?? ""),
  };
  for (const list of Object.keys(index.filters))
    tests[list] = (chart, wanted) => valuesOf(chart, list).some((value) => isMeant(value, wanted));
  let chosen = index.charts.filter((chart) => passesPace(chart, query));
  for (const [name, test] of Object.entries(tests)) {
    const wanted = query.get(name)?.trim();
    if (wanted) chosen = chosen.filter((chart) => test(chart, wanted));
  }
  const sort = query.get("sort") ?? "";
  const order = ORDERS.get(sort) ?? PACE_ORDERS.get(sort);
  if (order) chosen.sort(order);
  return query.get("reverse") ? chosen.reverse() : chosen;
}

/**
 * What the chosen pack and shelf hold, as values with labels. Where there are several owners, each label names its own.
 * @param {Index} index @param {URLSearchParams} query @param {string} list
 */
export function choicesFor(index, query, list) {
  const wider = list === "pack" ? [] : list === "shelf" ? ["pack"] : ["pack", "shelf"];
  const within = chosenCharts(index, new URLSearchParams([...query].filter(([name]) => wider.includes(name))));
  const held = valuesAmong(within, list);
  if (list in PACE_FILTERS) return held.map((value) => [value, value]);
  const choices = Object.entries(index.filters[list]).filter(([value]) => held.includes(value));
  const owners = choices.map(([value]) => value.substring(0, value.indexOf("/")));
  const titles = list === "shelf" ? index.filters.pack : index.genres;
  if (new Set(owners).size < 2) return choices;
  return choices.map(([value, label], at) => [value, `${label} (${titles[owners[at]]})`]);
}

/** Part of an id or a name, or a link. Commas mean "or". @param {string} search @returns {(chart: Listing) => boolean} */
function searchFor(search) {
  const folded = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();
  const terms = search.split(",").flatMap((term) => term.trim() || []);
  const links = terms.map((term) => unlessThrown(() => fingerprint(readLink(term).chart)));
  return (chart) =>
    links.includes(chart.fingerprint) ||
    terms.some((term) => folded(`${chart.id}\n${chart.name ?? ""}`).includes(folded(term)));
}
