// The decisions made so far, and the curation file in and out.
import { download } from "../../player/web/kit/download.js";
import { element } from "../../player/web/kit/elements.js";
import { address } from "./address.js";
import { chartCard } from "./cards.js";
import { carriedIn } from "./carried.js";
import { curationText, readCuration } from "./curation-file.js";
import { emptyCuration, merged } from "./curation.js";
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
  for (const decision of ["rejected", "starred"]) {
    find(`#${decision} .count`).textContent = String(INDEX.charts.filter((at) => decisionOn(at) === decision).length);
  }
  const carried = carriedIn(currentCuration(), INDEX);
  find("#carried").hidden = !carried.length;
  find("#carried ul").replaceChildren(...carried.map(carriedItem));
}

/** @param {import("./carried.js").Carried} carried */
function carriedItem({ text, caution, remove }) {
  const onclick = () => {
    changeCuration(remove);
    say(`Removed: ${text}.`);
    find("#curation").focus({ preventScroll: true });
  };
  const button = element("button", { type: "button", "aria-label": `Remove: ${text}`, onclick }, "Remove");
  return element("li", {}, element("span", {}, `${text}. `, caution && element("b.missed", {}, caution)), button);
}

const save = () => download("curation.json", curationText(currentCuration()));

/** UTF-8, or UTF-16 with a byte-order mark, as `curate` reads it. @param {ArrayBuffer} bytes */
function textOf(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[String(new Uint8Array(bytes).subarray(0, 2))];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error("It is not UTF-8 text. Is it a curation file, saved as UTF-8?");
  }
}

/** @param {File} file */
async function open(file) {
  location.hash = address("curation");
  try {
    const opened = readCuration(textOf(await file.arrayBuffer()));
    changeCuration((made) => merged(made, opened));
    showCuration();
    find("#carry-over").hidden = true;
    const { starred, rejected, added, names } = opened;
    const counts = `${starred.length} starred, ${rejected.length} rejected, ${added.length} added`;
    say(`Opened ${file.name}: ${counts}, ${Object.keys(names).length} named.`);
  } catch (error) {
    say(`${file.name} was not opened. ${error instanceof Error ? error.message : error}`);
  }
}

export function startCurationPage() {
  const chooser = /** @type {HTMLInputElement} */ (find("#curation-file"));
  document.addEventListener("curation", showCounts);
  find("#save-curation").addEventListener("click", save);
  for (const id of ["#open-curation", "#open-last"]) find(id).addEventListener("click", () => chooser.click());
  find("#start-afresh").addEventListener("click", () => {
    // An empty record is enough for the question not to be asked again.
    changeCuration((made) => made);
    find("#carry-over").hidden = true;
  });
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
