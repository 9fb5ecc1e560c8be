// What the curation file will hold besides the stars and rejections on this report's cards. Each can be removed.
import { counted } from "../../player/web/charts/chart.js";
import { packWithRoom } from "./belonging.js";
import { RULES, isFor, sifted } from "./curation.js";

/**
 * @typedef {import("./curation.js").Curation} Curation
 * @typedef {{text: string, caution?: string, remove: (curation: Curation) => Curation}} Carried
 */

/** @param {Curation} curation @param {import("./data.js").ListedPack} pack @param {import("./data.js").Listing[]} charts @returns {Carried[]} */
export function carriedIn(curation, pack, charts) {
  const ids = new Map(charts.map(({ fingerprint, id }) => [fingerprint, id]));
  const called = (/** @type {string} */ chart) => ids.get(chart) ?? chart;

  /** @type {Carried[]} */
  const carried = curation.added.map((addition) => ({
    text: `Add ${called(addition.chart)} to the shelf ${addition.shelf}${addition.pack ? ` of ${addition.pack}` : ""}`,
    caution: cautionOn(addition, pack),
    remove: (now) => ({
      ...now,
      added: now.added.filter((other) => JSON.stringify(other) !== JSON.stringify(addition)),
    }),
  }));
  /** @param {string} text @param {string} key @param {string} [owner] Without one, all that the key holds. */
  const carry = (text, key, owner) =>
    carried.push({ text, remove: (now) => sifted(now, (each, at) => at !== key || each !== (owner ?? each)) });
  for (const [key, { word }] of RULES.filter(([, rule]) => rule.word)) {
    for (const [owner, words] of Object.entries(curation[key])) {
      const text = words ? `Give ${called(owner)} the ${word} “${words}”` : `Take away the ${word} of ${called(owner)}`;
      carry(text, key, owner);
    }
  }
  const { order, shelf_order } = curation;
  if (order.length) carry(`Put ${counted(order.length, "chart")} in order`, "order");
  if (shelf_order.length) carry(`Put the shelves in the order ${shelf_order.join(", ")}`, "shelf_order");
  for (const verdict of /** @type {const} */ (["rejected", "starred"])) {
    for (const chart of curation[verdict].filter((each) => !ids.has(each)))
      carry(`${verdict === "starred" ? "Star" : "Reject"} ${chart}, which is not in the pack`, verdict, chart);
  }
  return carried;
}

/** @param {import("./curation.js").Addition} addition @param {import("./data.js").ListedPack} pack */
function cautionOn(addition, pack) {
  if (!isFor(addition, pack.name)) return "That pack is not in this report.";
  if (!packWithRoom(addition, [pack])) return `${pack.title} has no such shelf, so “curate” may refuse the file.`;
}
