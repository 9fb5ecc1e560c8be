// Decisions about charts, which are named by fingerprint, and the rule by which they merge.
import schema from "../../../packs/curation/schema.json" with { type: "json" };

/**
 * @typedef {{chart: string, pack?: string, shelf: string, replaces?: string}} Addition
 * @typedef {{starred: string[], rejected: string[], added: Addition[], names: Record<string, string>,
 *   order: string[], titles: Record<string, string>, shelf_order: string[], authors: Record<string, string>,
 *   notes: Record<string, string>, introductions: Record<string, string>}} Curation
 * @typedef {{identity: string, curation: Curation}} PackCuration With no identity, it is for whichever pack it is given to.
 * @typedef {"starred" | "rejected"} Verdict
 * @typedef {{about: string, word?: string, longest?: number, needed?: boolean, paragraphs?: boolean}} Rule
 */

/** As packs/curation/file.py explains it. @type {{format: string, version: number, addition: Record<string, Rule>}} */
export const SCHEMA = schema;
export const RULES = /** @type {[keyof Curation, Rule][]} */ (Object.entries(schema.decisions));

/** @param {Addition[]} added @param {(key: keyof Curation, rule: Rule) => unknown} valueOf */
export const curationOf = (added, valueOf) =>
  /** @type {Curation} */ ({ added, ...Object.fromEntries(RULES.map(([key, rule]) => [key, valueOf(key, rule)])) });

export const emptyCuration = () => curationOf([], (_, { word }) => (word ? {} : []));

/** All but the additions are sifted. @param {Curation} curation @param {(owner: string, key: string, rule: Rule) => boolean} keeps */
export const sifted = (curation, keeps) =>
  curationOf(curation.added, (key, rule) =>
    rule.word
      ? Object.fromEntries(Object.entries(curation[key]).filter(([owner]) => keeps(owner, key, rule)))
      : Object.values(curation[key]).filter((owner) => keeps(owner, key, rule)),
  );

/** @param {Curation} curation */
export const isEmpty = (curation) => Object.values(curation).every((decisions) => !Object.keys(decisions).length);

/** @param {string} one @param {string} other */
export const sameName = (one, other) => one.toLowerCase() === other.toLowerCase();

/** @param {string[]} list @param {string[]} gone */
const without = (list, gone) => list.filter((item) => !gone.includes(item));

/** Gives a chart a verdict in place of any other, or takes it off. @param {Curation} curation @param {string} chart @param {Verdict} verdict */
export function toggled(curation, chart, verdict) {
  const { starred, rejected } = curation;
  const changed = { ...curation, starred: without(starred, [chart]), rejected: without(rejected, [chart]) };
  if (verdictOn(curation, chart) !== verdict) changed[verdict].push(chart);
  return changed;
}

/** Rejection wins, as it does in `curate`. @param {Curation} curation @param {string} chart */
export const verdictOn = ({ starred, rejected }, chart) =>
  rejected.includes(chart) ? "rejected" : starred.includes(chart) ? "starred" : "undecided";

/**
 * The decisions of both, and the later one's where they differ. packs/curation/curation.py is held to the same cases.
 * @param {Curation} earlier @param {Curation} later @returns {Curation}
 */
export function merged(earlier, later) {
  const wanted = [...later.starred, ...later.added.map(({ chart }) => chart)];
  const added = later.added.reduce(
    (added, addition) => [...added.filter((other) => !isMovedBy(other, addition)), addition],
    earlier.added,
  );
  return {
    ...curationOf(added, (key, { word }) => word && { ...earlier[key], ...later[key] }),
    starred: [...new Set([...without(earlier.starred, later.rejected), ...later.starred])],
    rejected: [...new Set([...without(earlier.rejected, wanted), ...later.rejected])],
    order: mergedOrder(earlier.order, later.order),
    shelf_order: mergedOrder(earlier.shelf_order, later.shelf_order),
  };
}

/** An addition that names no pack is meant for any. @param {Addition} addition @param {string | undefined} pack */
export const isFor = (addition, pack) => !addition.pack || !pack || sameName(addition.pack, pack);

/** @param {Addition} earlier @param {Addition} later */
const isMovedBy = (earlier, later) => earlier.chart === later.chart && isFor(earlier, later.pack);

/**
 * What both list takes the later order, in the places that it held. What is new stays before its follower.
 * @param {string[]} earlier @param {string[]} later
 */
function mergedOrder(earlier, later) {
  const shared = new Set(later.filter((item) => earlier.includes(item)));
  const waiting = [...later];
  const order = earlier.flatMap((item) =>
    shared.has(item) ? waiting.splice(0, waiting.findIndex((next) => shared.has(next)) + 1) : [item],
  );
  return [...order, ...waiting];
}
