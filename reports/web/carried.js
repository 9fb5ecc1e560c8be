// What the curation file will hold besides the stars and rejections on this report's cards. Each can be removed.
import { counted } from "../../player/web/charts/chart.js";
import { packWithRoom } from "./belonging.js";
import { isFor } from "./curation.js";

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
  for (const [chart, name] of Object.entries(curation.names)) {
    const text = name ? `Name ${called(chart)} “${name}”` : `Take away the name of ${called(chart)}`;
    carried.push({ text, remove: (now) => ({ ...now, names: without(now.names, chart) }) });
  }
  for (const [place, title] of Object.entries(curation.titles)) {
    const text = `Give ${place} the title “${title}”`;
    carried.push({ text, remove: (now) => ({ ...now, titles: without(now.titles, place) }) });
  }
  for (const [key, word] of /** @type {const} */ ([
    ["authors", "author"],
    ["notes", "note"],
    ["introductions", "introduction"],
  ])) {
    for (const [owner, words] of Object.entries(curation[key])) {
      const text = words ? `Give ${called(owner)} the ${word} “${words}”` : `Take away the ${word} of ${called(owner)}`;
      carried.push({ text, remove: (now) => ({ ...now, [key]: without(now[key], owner) }) });
    }
  }
  if (curation.order.length) {
    const text = `Put ${counted(curation.order.length, "chart")} in order`;
    carried.push({ text, remove: (now) => ({ ...now, order: [] }) });
  }
  if (curation.shelf_order.length) {
    const text = `Put the shelves in the order ${curation.shelf_order.join(", ")}`;
    carried.push({ text, remove: (now) => ({ ...now, shelf_order: [] }) });
  }
  for (const verdict of /** @type {const} */ (["rejected", "starred"])) {
    for (const chart of curation[verdict].filter((each) => !ids.has(each))) {
      carried.push({
        text: `${verdict === "starred" ? "Star" : "Reject"} ${chart}, which is not in the pack`,
        remove: (now) => ({ ...now, [verdict]: now[verdict].filter((other) => other !== chart) }),
      });
    }
  }
  return carried;
}

/** @param {import("./curation.js").Addition} addition @param {import("./data.js").ListedPack} pack */
function cautionOn(addition, pack) {
  if (!isFor(addition, pack.name)) return "That pack is not in this report.";
  if (!packWithRoom(addition, [pack])) return `${pack.title} has no such shelf, so “curate” may refuse the file.`;
}

/** @param {Record<string, string>} table @param {string} key */
const without = (table, key) => Object.fromEntries(Object.entries(table).filter(([other]) => other !== key));
