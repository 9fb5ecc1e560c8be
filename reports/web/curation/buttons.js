// The designer's stars and rejections, and their buttons.
import { button, element } from "../../../player/web/kit/elements.js";
import { INDEX, listingAt } from "../data.js";
import { findAll } from "../elements.js";
import { toggled, verdictOn } from "./curation.js";
import { changeDecisions, storedDecisions } from "./storage.js";

/** @import {Decision} from "./curation.js" @import {Listing} from "../data.js" */

/** By the packs' keys. @type {Record<string, Decision[]>} */
let curations = {};

/** @param {Listing} chart */
export const decisionOn = (chart) => verdictOn(curations[chart.pack], chart.fingerprint);

/** @param {Listing} chart */
export function decisionButtons(chart) {
  /** @param {string} verdict @param {string} word @param {string} key Presses it on the chart's own page. */
  function verdictButton(verdict, word, key) {
    const decide = () => {
      const pack = INDEX.packs.find((each) => each.key === chart.pack);
      if (pack) changeDecisions(pack, (before) => toggled(before, chart.fingerprint, verdict));
      showDecisions();
    };
    return button(word, decide, { class: verdict, "aria-label": `${word} ${chart.id}`, "data-key": key });
  }
  const buttons = [verdictButton("starred", "Star", "s"), verdictButton("rejected", "Reject", "x")];
  return showDecision(element("div.decide", { "data-chart": chart.number }, buttons));
}

/** @param {HTMLElement} pair */
function showDecision(pair) {
  const decision = decisionOn(listingAt(Number(pair.dataset.chart)));
  pair.dataset.decision = decision;
  for (const each of pair.children) each.setAttribute("aria-pressed", String(each.matches(`.${decision}`)));
  return pair;
}

export function showDecisions() {
  curations = Object.fromEntries(INDEX.packs.map((pack) => [pack.key, storedDecisions(pack)]));
  findAll(".decide").forEach(showDecision);
  document.dispatchEvent(new Event("curation"));
}
