// The decisions made so far, and the curation file in and out.
import { spokenList } from "../../player/web/charts/chart.js";
import { download } from "../../player/web/kit/download.js";
import { element } from "../../player/web/kit/elements.js";
import { shareOf } from "./belonging.js";
import { chartCard } from "./cards.js";
import { carriedIn } from "./carried.js";
import { curationText, readCurations } from "./curation-file.js";
import { isEmpty, merged } from "./curation.js";
import { INDEX } from "./data.js";
import { changeCurations, decisionOn, showDecisions } from "./decisions.js";
import { find } from "./elements.js";
import { clear } from "./pictures.js";
import { bringBack, forget, forgottenDecisions, storedDecisions } from "./stored-decisions.js";

const MOST_MEGABYTES = 256;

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
  // What could be any pack's is carried by each, and listed once.
  /** @type {Map<string, {carried: import("./carried.js").Carried, packs: typeof INDEX.packs}>} */
  const items = new Map();
  for (const pack of INDEX.packs) {
    const charts = INDEX.charts.filter((chart) => chart.pack === pack.key);
    for (const carried of carriedIn(storedDecisions(pack), pack, charts))
      items.set(carried.text, { carried, packs: [...(items.get(carried.text)?.packs ?? []), pack] });
  }
  find("#carried").hidden = !items.size;
  find("#carried ul").replaceChildren(...[...items.values()].map(({ carried, packs }) => carriedItem(carried, packs)));
  find("#undo-forget").hidden = INDEX.packs.every((pack) => isEmpty(forgottenDecisions(pack)));
}

/** @param {import("./carried.js").Carried} carried @param {typeof INDEX.packs} packs */
function carriedItem({ text, caution, remove }, packs) {
  const onclick = () => {
    changeCurations(packs, remove);
    say(`Removed: ${text}.`);
    find("#curation").focus({ preventScroll: true });
  };
  const button = element("button", { type: "button", "aria-label": `Remove: ${text}`, onclick }, "Remove");
  return element("li", {}, element("span", {}, `${text}. `, caution && element("b.missed", {}, caution)), button);
}

function save() {
  const packs = INDEX.packs.map((pack) => ({ identity: pack.identity, curation: storedDecisions(pack) }));
  download("curation.json", curationText(packs));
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
  const own = all.filter(({ identity }) => !identity || INDEX.packs.some((pack) => pack.identity === identity));
  const others = spokenList(all.filter((each) => !own.includes(each)).map(({ identity }) => identity));
  if (!own.length) {
    const cure = 'To use them here, copy them to a file with no "identity".';
    throw new Error(`It holds decisions about ${others}, and this report is on another pack. ${cure}`);
  }
  for (const { identity, curation } of own) {
    const packs = INDEX.packs.filter((pack) => !identity || pack.identity === identity);
    changeCurations(packs, (made, pack) => merged(made, identity ? curation : shareOf(curation, pack, INDEX)));
  }
  const count = (/** @type {"starred" | "rejected" | "added" | "names"} */ key) =>
    own.flatMap(({ curation }) => Object.keys(curation[key])).length;
  const counts = `${count("starred")} starred, ${count("rejected")} rejected, ${count("added")} added, ${count("names")} named`;
  return `Opened ${file.name}: ${counts}.${own.length < all.length ? ` What it says of ${others} is left out.` : ""}`;
}

export function startCurationPage() {
  const chooser = /** @type {HTMLInputElement} */ (find("#curation-file"));
  document.addEventListener("curation", showCounts);
  find("#save-curation").addEventListener("click", save);
  find("#open-curation").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    chooser.value = "";
    const outcome = await open(file).catch((error) => `${file.name} was not opened. ${error.message}`);
    showCuration();
    say(outcome);
  });
  const titles = spokenList(INDEX.packs.map(({ title }) => title));
  /** @param {string} id @param {typeof forget} act @param {string} news */
  const wire = (id, act, news) =>
    find(id).addEventListener("click", () => {
      act(INDEX.packs);
      showDecisions();
      showCuration();
      say(`Your decisions about ${titles} are ${news}.`);
      find("#curation").focus({ preventScroll: true });
    });
  wire("#forget-curation", forget, "forgotten");
  wire("#undo-forget", bringBack, "back");
}
