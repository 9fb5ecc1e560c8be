// The designer's stars and rejections: their buttons, and keeping them between visits.
import { element } from "../../player/web/kit/elements.js";
import { curationText, salvageCuration } from "./curation-file.js";
import { emptyCuration, toggled, verdictOn } from "./curation.js";
import { listingAt } from "./data.js";
import { find, findAll } from "./elements.js";

/** @typedef {import("./curation.js").Curation} Curation @typedef {import("./data.js").Listing} Listing */

// One record serves every report: a rejected chart must stay in the file after a rebuild has dropped it.
const KEY = "chartwright-report:curation";

let curation = emptyCuration();
/** False if the browser refuses storage, or if it holds a record that this report must leave alone. */
let storing = true;
/** False until this page has seen a record. Firefox keeps one for each file, so a new report starts with none. */
let hasRecord = false;

export const currentCuration = () => curation;

/** @param {Listing} chart */
export const decisionOn = (chart) => verdictOn(curation, chart.fingerprint);

function load() {
  try {
    const text = localStorage.getItem(KEY);
    const record = salvageCuration(text ?? curationText(emptyCuration()));
    curation = record.curation;
    hasRecord ||= text !== null;
    if (record.refused.length) {
      find("#left-out").hidden = false;
      find("#left-out code").textContent = record.refused.join("; ");
    }
  } catch {
    storing = false;
  }
}

/** @param {(before: Curation) => Curation} change */
export function changeCuration(change) {
  if (storing) load();
  curation = change(curation);
  try {
    if (storing) localStorage.setItem(KEY, curationText(curation));
  } catch {
    storing = false;
  }
  refresh();
}

/** @param {Listing} chart @param {import("./curation.js").Verdict} verdict */
export const decide = (chart, verdict) => changeCuration((before) => toggled(before, chart.fingerprint, verdict));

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

function refresh() {
  findAll(".decide").forEach(showDecision);
  find("#decision-count").textContent = String(curation.starred.length + curation.rejected.length || "");
  find("#not-kept").hidden = storing;
  document.dispatchEvent(new Event("curation"));
}

export function startDecisions() {
  load();
  refresh();
  find("#carry-over").hidden = hasRecord;
  addEventListener("storage", () => {
    if (storing) load();
    refresh();
  });
}
