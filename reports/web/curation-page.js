// The decisions made so far, and the curation file in and out.
import { counted } from "../../player/web/charts/chart.js";
import { download } from "../../player/web/download.js";
import { chartCard } from "./cards.js";
import { emptyCuration, merged, readCuration } from "./curation.js";
import { INDEX } from "./data.js";
import { changeCuration, currentCuration, decisionOn } from "./decisions.js";
import { find } from "./elements.js";
import { clear } from "./pictures.js";

/** @param {string} message */
const say = (message) => (find("#curation-status").textContent = message);

export function showCuration() {
  for (const decision of ["rejected", "starred"]) {
    const charts = INDEX.charts.filter((chart) => decisionOn(chart) === decision);
    const sheet = find(`#${decision} .sheet`);
    clear(sheet);
    sheet.append(...charts.map((chart) => chartCard(chart, new URLSearchParams({ decision }))));
  }
  showCounts();
}

/** Cards stay where they are until the next visit, so that a slip can be undone. */
function showCounts() {
  const curation = currentCuration();
  const here = new Set(INDEX.charts.map(({ fingerprint }) => fingerprint));
  for (const decision of ["rejected", "starred"]) {
    find(`#${decision} .count`).textContent = String(INDEX.charts.filter((at) => decisionOn(at) === decision).length);
  }
  const elsewhere = [...curation.starred, ...curation.rejected].filter((chart) => !here.has(chart)).length;
  find("#elsewhere").textContent = elsewhere
    ? `The file will also keep ${counted(elsewhere, "decision")} on charts that are not in this report, so that a rejected chart stays out of the next build.`
    : "";
}

const save = () => download("curation.json", `${JSON.stringify(currentCuration(), null, 2)}\n`);

/** @param {File} file */
function open(file) {
  // Unlike `file.text()`, a reader honours a UTF-16 byte-order mark.
  const reader = new FileReader();
  reader.addEventListener("loadend", () => {
    try {
      const opened = readCuration(String(reader.result));
      changeCuration((made) => merged(made, opened));
      showCuration();
      say(`Opened ${file.name}: ${opened.starred.length} starred, ${opened.rejected.length} rejected.`);
    } catch (error) {
      say(`${file.name} was not opened. ${error instanceof Error ? error.message : error}`);
    }
  });
  reader.readAsText(file);
}

export function startCurationPage() {
  const chooser = /** @type {HTMLInputElement} */ (find("#curation-file"));
  document.addEventListener("curation", showCounts);
  find("#save-curation").addEventListener("click", save);
  find("#open-curation").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) open(chooser.files[0]);
    chooser.value = "";
  });
  find("#forget-curation").addEventListener("click", () => {
    if (!confirm("Forget every decision kept in this browser? Files that you saved are not touched.")) return;
    changeCuration(emptyCuration);
    showCuration();
    say("Every decision is forgotten.");
  });
}
