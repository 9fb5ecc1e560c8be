// Which of a report's packs a decision belongs to, when its file names no identity.
import { isFor, sameName, sifted } from "./curation.js";

/** @import {Addition, Curation} from "./curation.js" @import {Index, ListedPack} from "../data.js" */

/** Whether it is for this pack, which has its shelf. @param {Addition} addition @param {ListedPack} pack */
export const fits = (addition, pack) =>
  isFor(addition, pack.name) && pack.shelves.some((shelf) => sameName(shelf, addition.shelf));

/**
 * All but what is plainly about another of the report's packs. A rejected chart that is in none of them stays with
 * each, since it may have been replaced in any.
 * @param {Curation} curation @param {ListedPack} pack @param {Index} report
 */
export function shareOf(curation, pack, { charts, packs }) {
  const packFor = (/** @type {Addition} */ addition) =>
    packs.find((each) => fits(addition, each)) ?? packs.find(({ name }) => isFor(addition, name)) ?? packs[0];
  const added = curation.added.filter((addition) => packFor(addition) === pack);
  const foreign = new Set([...charts.map((at) => at.fingerprint), ...curation.added.map((at) => at.chart)]);
  for (const chart of charts) if (chart.pack === pack.key) foreign.delete(chart.fingerprint);
  for (const { chart } of added) foreign.delete(chart);
  return sifted({ ...curation, added }, (owner, _, { about }) => {
    if (about === "charts") return !foreign.has(owner);
    const named = packs.filter(({ name }) => sameName(name, owner.split("/")[0]));
    return named.includes(pack) || !named.length;
  });
}
