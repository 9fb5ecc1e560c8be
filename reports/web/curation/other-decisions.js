// What the curation file will hold besides the stars and rejections on this report's cards. Each can be removed.
import { counted } from "../../../player/web/charts/chart.js";
import { RULES, isFor, sifted } from "./curation.js";
import { fits } from "./shares.js";

/** @import {Curation} from "./curation.js" @import {ListedPack, Listing} from "../data.js" */
/** @typedef {{text: string, caution?: string, remove: (curation: Curation) => Curation}} OtherDecision */

/** @param {Curation} curation @param {ListedPack} pack @param {Listing[]} charts @returns {Generator<OtherDecision>} */
export function* otherDecisions(curation, pack, charts) {
  const ids = new Map(charts.filter((at) => at.pack === pack.key).map(({ fingerprint, id }) => [fingerprint, id]));
  const called = (/** @type {string} */ chart) => ids.get(chart) ?? chart;
  /** Without an owner, all that the key holds. @type {(key: string, owner?: string) => OtherDecision["remove"]} */
  const removing = (key, owner) => (now) => sifted(now, (each, at) => at !== key || each !== (owner ?? each));

  for (const addition of curation.added) {
    const text = `Add ${called(addition.chart)} to the shelf ${addition.shelf}${addition.pack ? ` of ${addition.pack}` : ""}`;
    const noShelf = fits(addition, pack) ? "" : `${pack.title} has no such shelf, so “curate” may refuse the file.`;
    const caution = isFor(addition, pack.name) ? noShelf : "That pack is not in this report.";
    const isOther = (/** @type {object} */ other) => JSON.stringify(other) !== JSON.stringify(addition);
    yield { text, caution, remove: (now) => ({ ...now, added: now.added.filter(isOther) }) };
  }
  for (const [key, { word }] of RULES.filter(([, rule]) => rule.word)) {
    for (const [owner, words] of Object.entries(curation[key])) {
      const text = words ? `Give ${called(owner)} the ${word} “${words}”` : `Take away the ${word} of ${called(owner)}`;
      yield { text, remove: removing(key, owner) };
    }
  }
  const { order, shelf_order: shelves } = curation;
  if (order.length) yield { text: `Put ${counted(order.length, "chart")} in order`, remove: removing("order") };
  if (shelves.length)
    yield { text: `Put the shelves in the order ${shelves.join(", ")}`, remove: removing("shelf_order") };
  for (const key of /** @type {const} */ (["rejected", "starred"])) {
    for (const chart of curation[key].filter((each) => !ids.has(each))) {
      const text = `${key === "starred" ? "Star" : "Reject"} ${chart}, which is not in the pack`;
      yield { text, remove: removing(key, chart) };
    }
  }
}
