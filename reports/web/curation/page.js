// The decisions made so far, and the curation file in and out.
import { spokenList } from "../../../player/web/charts/chart.js";
import { download } from "../../../player/web/kit/download.js";
import { element } from "../../../player/web/kit/elements.js";
import { INDEX } from "../data.js";
import { find } from "../elements.js";
import { chartCard } from "../sheets/cards.js";
import { decisionOn, showDecisions } from "./buttons.js";
import { isEmpty, merged } from "./curation.js";
import { checkLengths, curationText, readCurations } from "./file.js";
import { otherDecisions } from "./other-decisions.js";
import { shareOf } from "./shares.js";
import {
  SHARED,
  bringBack,
  changeDecisions,
  forget,
  forgottenDecisions,
  isStoring,
  storedDecisions,
} from "./storage.js";

const MOST_MEGABYTES = 256;

export function showCuration() {
  for (const decision of ["rejected", "starred"]) {
    const [sheet, query] = [find(`#${decision} .sheet`), new URLSearchParams({ decision })];
    sheet.replaceChildren();
    for (const chart of INDEX.charts) if (decisionOn(chart) === decision) sheet.append(chartCard(chart, query));
  }
}

/** Cards stay where they are until the next visit, so that a slip can be undone. */
function showCounts() {
  for (const decision of ["rejected", "starred"])
    find(`#${decision} .count`).textContent = String(INDEX.charts.filter((at) => decisionOn(at) === decision).length);
  const others = INDEX.packs.flatMap((pack) =>
    [...otherDecisions(storedDecisions(pack), pack, INDEX.charts)].map((decision) => ({ ...decision, pack })),
  );
  // What could be any pack's is held by each, and listed once.
  const items = [...new Map(others.map(({ text, caution }) => [text, caution]))].map(([text, caution]) => {
    const onclick = () => {
      for (const { pack, remove } of others.filter((other) => other.text === text)) changeDecisions(pack, remove);
      announce(`Removed: ${text}.`);
    };
    const button = element("button", { type: "button", "aria-label": `Remove: ${text}`, onclick }, "Remove");
    return element("li", {}, element("span", {}, `${text}. `, caution && element("b.missed", {}, caution)), button);
  });
  find("#other-decisions").hidden = !items.length;
  find("#other-decisions ul").replaceChildren(...items);
  find("#undo-forget").hidden = INDEX.packs.map(forgottenDecisions).every(isEmpty);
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
  for (const { curation } of all) checkLengths(curation);
  const own = all.filter(({ identity }) => !identity || INDEX.packs.some((pack) => pack.identity === identity));
  const others = spokenList(all.filter((each) => !own.includes(each)).map(({ identity }) => identity));
  const cure = 'To use them here, copy them to a file with no "identity".';
  if (!own.length) throw new Error(`It holds decisions about ${others}, and this report is on another pack. ${cure}`);
  for (const { identity, curation } of own) {
    for (const pack of INDEX.packs.filter((pack) => !identity || pack.identity === identity))
      changeDecisions(pack, (made) => merged(made, identity ? curation : shareOf(curation, pack, INDEX)));
  }
  const count = (/** @type {"starred" | "rejected" | "added" | "names"} */ key) =>
    own.flatMap(({ curation }) => Object.keys(curation[key])).length;
  const counts = `${count("starred")} starred, ${count("rejected")} rejected, ${count("added")} added, ${count("names")} named`;
  return `Opened ${file.name}: ${counts}.${own.length < all.length ? ` What it says of ${others} is left out.` : ""}`;
}

export function startCuration() {
  const chooser = /** @type {HTMLInputElement} */ (find("#curation-file"));
  const titles = spokenList(INDEX.packs.map(({ title }) => title));
  find("#open-curation").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (file) announce(await open(file).catch((error) => `${file.name} was not opened. ${error.message}`));
  };
  find("#save-curation").onclick = () => {
    const packs = INDEX.packs.map((pack) => ({ identity: pack.identity, curation: storedDecisions(pack) }));
    download("curation.json", curationText(packs));
  };
  find("#forget-curation").onclick = () => {
    forget();
    announce(`Your decisions about ${titles} are forgotten.`);
  };
  find("#undo-forget").onclick = () => {
    bringBack();
    announce(`Your decisions about ${titles} are back.`);
  };
  find("#left-out").hidden = !SHARED.refused.length;
  find("#left-out code").textContent = SHARED.refused.join("; ");
  document.addEventListener("curation", showCounts);
  addEventListener("storage", showDecisions);
  showDecisions();
}
