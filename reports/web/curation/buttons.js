// The designer's stars and rejections, and their buttons.
import { element } from "../../../player/web/kit/elements.js";
import { INDEX, listingAt } from "../data.js";
import { find, findAll } from "../elements.js";
import { toggled, verdictOn } from "./curation.js";
import { changeDecisions, storedDecisions } from "./storage.js";

/** @import {Curation, Verdict} from "./curation.js" @import {Listing} from "../data.js" */

/** By the packs' keys. @type {Record<string, Curation>} */
let curations = {};

/** @param {Listing} chart */
export const decisionOn = (chart) => verdictOn(curations[chart.pack], chart.fingerprint);

/** @param {Listing} chart @param {Verdict} verdict */
export function decide(chart, verdict) {
  const pack = INDEX.packs.find(({ key }) => key === chart.pack);
  if (pack) changeDecisions(pack, (before) => toggled(before, chart.fingerprint, verdict));
  showDecisions();
}

/** @param {Listing} chart */
export function decisionButtons(chart) {
  /** @param {Verdict} verdict @param {string} word */
  const button = (verdict, word) => {
    const onclick = () => decide(chart, verdict);
    return element(`button.${verdict}`, { type: "button", "aria-label": `${word} ${chart.id}`, onclick }, word);
  };
  const buttons = [button("starred", "Star"), button("rejected", "Reject")];
  return showDecision(element("div.decide", { "data-chart": chart.number }, buttons));
}

/** @param {HTMLElement} pair */
function showDecision(pair) {
  const decision = decisionOn(listingAt(Number(pair.dataset.chart)));
  if (pair.dataset.decision === decision) return pair;
  pair.dataset.decision = decision;
  for (const button of pair.children) button.setAttribute("aria-pressed", String(button.matches(`.${decision}`)));
  return pair;
}

export function showDecisions() {
  curations = Object.fromEntries(INDEX.packs.map((pack) => [pack.key, storedDecisions(pack)]));
  findAll(".decide").forEach(showDecision);
  const decided = INDEX.charts.filter((chart) => decisionOn(chart) !== "undecided");
  find("#decision-count").textContent = String(decided.length || "");
  document.dispatchEvent(new Event("curation"));
}
