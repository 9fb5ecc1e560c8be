// Where Previous, Next and the way back lead from a chart: along the list that it was opened from.
import { address, chartAddress } from "../address.js";
import { decisionOn } from "../curation/buttons.js";
import { INDEX, listingAt } from "../data.js";
import { find } from "../elements.js";
import { chosenCharts } from "../sheets/filters.js";

/** @import {Finding, Listing} from "../data.js" */

/** @param {Finding} finding */
const nameOf = ({ kind, chart }) => `${kind}/${listingAt(chart).id}`;

/** Opens a finding's chart, or the one beside it, among the findings. @param {Finding} finding @param {number} [chart] */
export function findingAddress(finding, chart = finding.chart) {
  const step = chart === finding.chart ? String(finding.step ?? "") : "";
  return chartAddress(listingAt(chart), new URLSearchParams({ first: nameOf(finding), step }));
}

/** @param {HTMLElement} view @param {Listing} listing @param {URLSearchParams} query */
export function linkNeighbours(view, listing, query) {
  const first = query.get("first");
  // A chart that was just decided keeps its place on a sheet of undecided ones.
  const sheet = chosenCharts(INDEX, query, (at) => (at === listing && query.get("decision")) || decisionOn(at));
  const addresses = first ? INDEX.findings.map((at) => findingAddress(at)) : sheet.map((at) => chartAddress(at, query));
  const at = first ? INDEX.findings.map(nameOf).indexOf(first) : sheet.indexOf(listing);
  find(".back", view).setAttribute("href", first ? address("first") : address("charts", query));
  find(".back", view).textContent = first ? "To Look first" : "To the sheet";
  if (at < 0) return;
  find(".among", view).textContent = `${first ? "Finding " : ""}${at + 1} of ${addresses.length}`;
  if (at > 0) find(".previous", view).setAttribute("href", addresses[at - 1]);
  if (at + 1 < addresses.length) find(".next", view).setAttribute("href", addresses[at + 1]);
}
