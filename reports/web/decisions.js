// The designer's stars and rejections, and their buttons.
import { element } from "../../player/web/kit/elements.js";
import { toggled, verdictOn } from "./curation.js";
import { INDEX, listingAt } from "./data.js";
import { find, findAll } from "./elements.js";
import { storage, storeDecisions, storedDecisions } from "./stored-decisions.js";

/** @typedef {import("./curation.js").Curation} Curation @typedef {import("./data.js").Listing} Listing */

/** By the packs' keys. @type {Record<string, Curation>} */
let curations = {};

/** @param {Listing} chart */
export const decisionOn = (chart) => verdictOn(curations[chart.pack], chart.fingerprint);

/** @param {import("./data.js").ListedPack[]} packs @param {(before: Curation, pack: import("./data.js").ListedPack) => Curation} change */
export function changeCurations(packs, change) {
  for (const pack of packs) storeDecisions(pack, change(storedDecisions(pack), pack));
  showDecisions();
}

/** @param {Listing} chart @param {import("./curation.js").Verdict} verdict */
export function decide(chart, verdict) {
  const own = INDEX.packs.filter(({ key }) => key === chart.pack);
  changeCurations(own, (before) => toggled(before, chart.fingerprint, verdict));
}

/** @param {Listing} chart */
export function decisionButtons(chart) {
  /** @param {import("./curation.js").Verdict} verdict @param {string} word */
  const button = (verdict, word) => {
    const onclick = () => decide(chart, verdict);
    return element(`button.${verdict}`, { type: "button", "aria-label": `${word} ${chart.id}`, onclick }, word);
  };
  const pair = element(
    "div.decide",
    { "data-chart": chart.number },
    button("starred", "Star"),
    button("rejected", "Reject"),
  );
  showDecision(pair);
  return pair;
}

/** @param {HTMLElement} pair */
function showDecision(pair) {
  const decision = decisionOn(listingAt(Number(pair.dataset.chart)));
  if (pair.dataset.decision === decision) return;
  pair.dataset.decision = decision;
  for (const button of findAll("button", pair))
    button.setAttribute("aria-pressed", String(button.classList.contains(decision)));
}

export function showDecisions() {
  curations = Object.fromEntries(INDEX.packs.map((pack) => [pack.key, storedDecisions(pack)]));
  findAll(".decide").forEach(showDecision);
  const decided = INDEX.charts.filter((chart) => decisionOn(chart) !== "undecided");
  find("#decision-count").textContent = String(decided.length || "");
  find("#not-kept").hidden = storage.works;
  find("#left-out").hidden = !storage.refused.size;
  find("#left-out code").textContent = [...storage.refused].join("; ");
  document.dispatchEvent(new Event("curation"));
}

export function startDecisions() {
  showDecisions();
  addEventListener("storage", showDecisions);
}
