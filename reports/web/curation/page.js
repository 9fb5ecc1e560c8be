// The decisions made so far, and the curation file in and out.
import { spokenList } from "../../../player/web/charts/chart.js";
import { download } from "../../../player/web/kit/download.js";
import { button, element } from "../../../player/web/kit/elements.js";
import { INDEX } from "../data.js";
import { find } from "../elements.js";
import { chartCard } from "../sheets/cards.js";
import { decisionOn, showDecisions } from "./buttons.js";
import { VERDICTS, isFor, merged, subjectsOf } from "./curation.js";
import { SCHEMA, checkLength, curationText, readCurations } from "./file.js";
import { SHARED, changeDecisions, fits, isStoring, recall, remember, shareOf, storedDecisions } from "./storage.js";

/** @import {Decision} from "./curation.js" @import {ListedPack} from "../data.js" */

const MOST_MEGABYTES = 256;
const TITLES = spokenList(INDEX.packs.map(({ title }) => title));

const chartsThatAre = (/** @type {string} */ verdict) => INDEX.charts.filter((chart) => decisionOn(chart) === verdict);
/** The record of what was last forgotten. @param {ListedPack} pack */
const forgotten = (pack) => `forgotten:${pack.identity}`;

export function showCuration() {
  for (const decision of VERDICTS) {
    const cards = chartsThatAre(decision).map((chart) => chartCard(chart, new URLSearchParams({ decision })));
    find(`#${decision} .sheet`).replaceChildren(...cards);
  }
}

/** Empty for a decision that a card shows. @param {Decision} decision @param {ListedPack} pack */
function described(decision, pack) {
  const { key, subject, words, place } = decision;
  const chart = INDEX.charts.find((each) => each.fingerprint === subject && each.pack === pack.key);
  const [called, word] = [chart?.id ?? subject, SCHEMA.decisions[key]?.word];
  if (place) {
    const noShelf = fits(decision, pack) ? "" : `. ${pack.title} has no such shelf, so “curate” may refuse the file`;
    const caution = isFor(decision, pack.name) ? noShelf : ". That pack is not in this report";
    return `Add ${called} to the shelf ${place.shelf}${place.pack ? ` of ${place.pack}` : ""}${caution}`;
  }
  if (word) return words ? `Give ${called} the ${word} “${words}”` : `Take away the ${word} of ${called}`;
  if (!VERDICTS.includes(key)) return `Put the ${key === "order" ? "charts" : "shelves"} of ${pack.title} in order`;
  return chart ? "" : `${key === "starred" ? "Star" : "Reject"} ${subject}, which is not in the pack`;
}

/** Cards stay where they are until the next visit, so that a slip can be undone. */
function showCounts() {
  for (const verdict of VERDICTS) find(`#${verdict} .count`).textContent = String(chartsThatAre(verdict).length);
  find("#decision-count").textContent = String(VERDICTS.flatMap(chartsThatAre).length || "");
  // Decisions that read alike are listed once, and removed together.
  const texts = INDEX.packs.flatMap((pack) => storedDecisions(pack).flatMap((at) => described(at, pack) || []));
  const items = [...new Set(texts)].map((text) => {
    const remove = () => {
      for (const pack of INDEX.packs) changeDecisions(pack, (all) => all.filter((at) => described(at, pack) !== text));
      announce(`Removed: ${text}.`);
    };
    return element("li", element("span", `${text}.`), button("Remove", remove, { "aria-label": `Remove: ${text}` }));
  });
  find("#other-decisions").hidden = !items.length;
  find("#other-decisions ul").replaceChildren(...items);
  find("#undo-forget").hidden = !INDEX.packs.some((pack) => recall(forgotten(pack))?.length);
  find("#not-kept").hidden = isStoring;
}

/** The button that was pressed may be gone, so the view takes the focus. @param {string} news */
function announce(news) {
  showDecisions();
  showCuration();
  find("#curation-status").textContent = news;
  find("#curation").focus({ preventScroll: true });
}

/** UTF-8, or UTF-16 with a byte-order mark, as `curate` reads it. @param {ArrayBuffer} bytes */
function textOf(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[String(new Uint8Array(bytes).subarray(0, 2))];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error("It is not UTF-8 text. Is it a curation file, saved as UTF-8?");
  }
}

/** @param {File} file @returns {Promise<string>} What became of it. */
async function open(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`It is larger than the limit of ${MOST_MEGABYTES} MB.`);
  const all = readCurations(textOf(await file.arrayBuffer()));
  for (const { decisions } of all) decisions.forEach(checkLength);
  const own = all.filter(({ identity }) => !identity || INDEX.packs.some((pack) => pack.identity === identity));
  const others = spokenList(all.filter((each) => !own.includes(each)).map(({ identity }) => identity));
  const cure = 'To use them here, copy them to a file with no "identity".';
  if (!own.length) throw new Error(`It holds decisions about ${others}, and this report is on another pack. ${cure}`);
  for (const { identity, decisions } of own) {
    for (const pack of INDEX.packs.filter((pack) => !identity || pack.identity === identity))
      changeDecisions(pack, (made) => merged(made, identity ? decisions : shareOf(decisions, pack)));
  }
  const taken = own.flatMap(({ decisions }) => decisions);
  const counts = ["starred", "rejected", "added"].map((key) => `${subjectsOf(taken, key).length} ${key}`).join(", ");
  return `Opened ${file.name}: ${counts}.${own.length < all.length ? ` What it says of ${others} is left out.` : ""}`;
}

/** They can be brought back until others are forgotten. */
function forget() {
  if (!INDEX.packs.flatMap(storedDecisions).length) return;
  for (const pack of INDEX.packs) remember(forgotten(pack), storedDecisions(pack));
  for (const pack of INDEX.packs) remember(pack.identity, []);
  announce(`Your decisions about ${TITLES} are forgotten.`);
}

/** What was decided since wins. */
function bringBack() {
  for (const pack of INDEX.packs) {
    changeDecisions(pack, (since) => merged(recall(forgotten(pack)) ?? [], since));
    remember(forgotten(pack), []);
  }
  announce(`Your decisions about ${TITLES} are back.`);
}

export function startCuration() {
  const chooser = /** @type {HTMLInputElement} */ (find("#curation-file"));
  find("#open-curation").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (file) announce(await open(file).catch((error) => `${file.name} was not opened. ${error.message}`));
  };
  find("#save-curation").onclick = () => {
    const packs = INDEX.packs.map((pack) => ({ identity: pack.identity, decisions: storedDecisions(pack) }));
    download("curation.json", curationText(packs));
  };
  find("#forget-curation").onclick = forget;
  find("#undo-forget").onclick = bringBack;
  find("#left-out").hidden = !SHARED.refused.length;
  find("#left-out code").textContent = JSON.stringify(SHARED.refused);
  document.addEventListener("curation", showCounts);
  addEventListener("storage", showDecisions);
  showDecisions();
}
