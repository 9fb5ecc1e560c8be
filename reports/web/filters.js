// Which charts a sheet shows, and in what order.
import { GRADES } from "../../player/web/charts/chart.js";
import { fingerprint, readLink } from "../../player/web/charts/links.js";
import { PACE_ORDERS, passesPace } from "../../player/web/frames/pace.js";

/** @typedef {import("./data.js").Listing} Listing */

const naturally = new Intl.Collator("en", { numeric: true }).compare;

/** @type {Map<string, (a: Listing, b: Listing) => number>} */
const ORDERS = new Map([
  ["effort", (a, b) => a.effort - b.effort],
  ["grade", (a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) || a.effort - b.effort],
  ["size", (a, b) => a.area - b.area || naturally(a.size, b.size)],
  ["steps", (a, b) => a.steps - b.steps],
  ["techniques", (a, b) => a.techniques.length - b.techniques.length],
  ["id", (a, b) => naturally(a.id, b.id)],
]);

/**
 * @param {Listing[]} charts In the packs' own order.
 * @param {URLSearchParams} query
 * @param {(chart: Listing) => string} decisionOn
 */
export function chosenCharts(charts, query, decisionOn) {
  /** @type {Record<string, (chart: Listing, value: string) => boolean>} */
  const tests = {
    pack: (chart, value) => chart.pack === value,
    shelf: (chart, value) => isNamed(value, chart.pack, chart.shelf),
    size: (chart, value) => chart.size === value,
    grade: (chart, value) => chart.grade === value,
    technique: (chart, value) => chart.techniques.some((name) => isNamed(value, chart.genre, name)),
    finding: (chart, value) => (value === "any" ? chart.findings.length > 0 : chart.findings.includes(value)),
    decision: (chart, value) => decisionOn(chart) === value,
    // Compared as shown, to one decimal.
    min: (chart, value) => !(Number(chart.effort.toFixed(1)) < Number(value)),
    max: (chart, value) => !(Number(chart.effort.toFixed(1)) > Number(value)),
    q: searchFor(query.get("q") ?? ""),
  };
  let chosen = charts.filter((chart) => passesPace(chart, query));
  for (const [name, test] of Object.entries(tests)) {
    const value = query.get(name)?.trim();
    if (value) chosen = chosen.filter((chart) => test(chart, value));
  }
  const sort = query.get("sort") ?? "";
  const order = ORDERS.get(sort) ?? PACE_ORDERS.get(sort);
  if (order) chosen.sort(order);
  return query.get("reverse") ? chosen.reverse() : chosen;
}

/** A name may stand alone, or after its owner's. @param {string} value @param {string} owner @param {string} name */
const isNamed = (value, owner, name) => value === name || value === `${owner}/${name}`;

/** @param {string} text */
const folded = (text) => text.normalize("NFKC").toLowerCase();

/** Part of an id or a name, or a link. Commas mean "or". @param {string} search @returns {(chart: Listing) => boolean} */
function searchFor(search) {
  const terms = search.split(",").flatMap((term) => term.trim() || []);
  const [parts, links] = [terms.map(folded), terms.map(fingerprintIn)];
  return (chart) => {
    const words = folded(`${chart.id}\n${chart.name ?? ""}`);
    return parts.some((part) => words.includes(part)) || links.includes(chart.fingerprint);
  };
}

/** @param {string} text */
function fingerprintIn(text) {
  try {
    return fingerprint(readLink(text).chart);
  } catch {
    return null;
  }
}
