// Where Previous, Next and the way back lead from a chart: along the list that it was opened from.
import { address, chartAddress } from "./address.js";
import { INDEX, listingAt } from "./data.js";
import { decisionOn } from "./decisions.js";
import { find } from "./elements.js";
import { chosenCharts } from "./filters.js";

/**
 * @typedef {import("./data.js").Listing} Listing @typedef {import("./data.js").Finding} Finding
 * @typedef {{addresses: string[], at: number, back: string, backLabel: string}} Trail
 */

/** @param {Finding} finding */
const nameOf = ({ kind, chart }) => `${kind}/${listingAt(chart).id}`;

/** Opens a finding's chart, or the one beside it, among the findings. @param {Finding} finding @param {number} [chart] */
export const findingAddress = (finding, chart = finding.chart) =>
  chartAddress(listingAt(chart), [
    ["first", nameOf(finding)],
    ["step", chart === finding.chart ? String(finding.step ?? "") : ""],
  ]);

/** @param {string} name @returns {Trail} */
const alongFindings = (name) => ({
  addresses: INDEX.findings.map((finding) => findingAddress(finding)),
  at: INDEX.findings.findIndex((finding) => nameOf(finding) === name),
  back: address("first"),
  backLabel: "To Look first",
});

/** @param {Listing} listing @param {URLSearchParams} query @returns {Trail} */
function alongSheet(listing, query) {
  // A chart that was just decided keeps its place on a sheet of undecided ones.
  const sheet = chosenCharts(
    INDEX.charts,
    query,
    (chart) => (chart === listing && query.get("decision")) || decisionOn(chart),
  );
  return {
    addresses: sheet.map((chart) => chartAddress(chart, query)),
    at: sheet.indexOf(listing),
    back: address("charts", query),
    backLabel: "To the sheet",
  };
}

/** @param {HTMLElement} view @param {Listing} listing @param {URLSearchParams} query */
export function linkNeighbours(view, listing, query) {
  const finding = query.get("first");
  const { addresses, at, back, backLabel } = finding ? alongFindings(finding) : alongSheet(listing, query);
  Object.assign(find(".back", view), { href: back, textContent: backLabel });
  if (at < 0) return;
  find(".among", view).textContent = `${finding ? "Finding " : ""}${at + 1} of ${addresses.length}`;
  if (at > 0) find(".previous", view).setAttribute("href", addresses[at - 1]);
  if (at + 1 < addresses.length) find(".next", view).setAttribute("href", addresses[at + 1]);
}
