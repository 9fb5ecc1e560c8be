// Which of a report's packs a decision belongs to, when its file names no identity.
import { isFor, sameName, sifted } from "./curation.js";

/**
 * @typedef {import("./curation.js").Curation} Curation
 * @typedef {import("./data.js").ListedPack} ListedPack
 */

/** The first pack that it is for and that has its shelf. @param {import("./curation.js").Addition} addition @param {ListedPack[]} packs */
export const packWithRoom = (addition, packs) =>
  packs.find(({ name, shelves }) => isFor(addition, name) && shelves.some((one) => sameName(one.name, addition.shelf)));

/**
 * All but what is plainly about another of the report's packs. A rejected chart that is in none of them stays with
 * each, since it may have been replaced in any.
 * @param {Curation} curation @param {ListedPack} pack @param {Pick<import("./data.js").Index, "charts" | "packs">} report
 * @returns {Curation}
 */
export function shareOf(curation, pack, { charts, packs }) {
  const added = curation.added.filter(
    (each) => (packWithRoom(each, packs) ?? packs.find(({ name }) => isFor(each, name)) ?? packs[0]) === pack,
  );
  /** @param {typeof charts} listed @param {typeof added} additions */
  const setOf = (listed, additions) =>
    new Set([...listed.map((at) => at.fingerprint), ...additions.map((at) => at.chart)]);
  const [own, known] = [
    setOf(
      charts.filter((chart) => chart.pack === pack.key),
      added,
    ),
    setOf(charts, curation.added),
  ];
  const keepsChart = (/** @type {string} */ chart) => own.has(chart) || !known.has(chart);
  const keepsLabel = (/** @type {string} */ label) => {
    const named = packs.filter(({ name }) => sameName(name, label.split("/")[0]));
    return named.includes(pack) || !named.length;
  };
  return sifted({ ...curation, added }, (owner, _, { about }) => (about === "charts" ? keepsChart : keepsLabel)(owner));
}
