// A curation as a list of decisions, and the rule by which two merge.

/**
 * @typedef {object} Decision
 * @property {string} key Under which the curation file holds it.
 * @property {string} subject A chart's fingerprint, or the name of a pack or shelf.
 * @property {string} [words] The name, title or other text that the subject is given.
 * @property {Record<string, string>} [place] For an added chart, its `shelf`, and any `pack` and chart that it `replaces`.
 */

/** Rejection is first since it wins, as it does in `curate`. */
export const VERDICTS = ["rejected", "starred"];
const ORDERS = ["order", "shelf_order"];
/** The earlier decision about its chart that a later one lifts. @type {Record<string, string>} */
const LIFTS = { starred: "rejected", added: "rejected", rejected: "starred" };

/** @param {string} one @param {string} other */
export const sameName = (one, other) => one.toLowerCase() === other.toLowerCase();

/** A decision that names no pack is meant for any. @param {Decision} decision @param {string | undefined} pack */
export const isFor = ({ place }, pack) => !place?.pack || !pack || sameName(place.pack, pack);

/** @param {Decision[]} decisions @param {string} key */
export const subjectsOf = (decisions, key) => decisions.filter((each) => each.key === key).map((each) => each.subject);

/** @param {Decision[]} decisions @param {string} chart */
export const verdictOn = (decisions, chart) =>
  VERDICTS.find((verdict) => decisions.some(({ key, subject }) => key === verdict && subject === chart)) ?? "undecided";

/** Gives a chart a verdict in place of any other, or takes it off. @param {Decision[]} decisions @param {string} chart @param {string} verdict */
export function toggled(decisions, chart, verdict) {
  const others = decisions.filter(({ key, subject }) => subject !== chart || !VERDICTS.includes(key));
  return verdictOn(decisions, chart) === verdict ? others : [...others, { key: verdict, subject: chart }];
}

/**
 * The decisions of both, and the later one's where they differ. packs/curation/curation.py is held to the same cases.
 * @param {Decision[]} earlier @param {Decision[]} later @returns {Decision[]}
 */
export function merged(earlier, later) {
  let all = earlier.filter((one) => !later.some((next) => next.subject === one.subject && LIFTS[next.key] === one.key));
  for (const next of later) {
    all = all.filter((one) => one.subject !== next.subject || one.key !== next.key || !isFor(one, next.place?.pack));
    all.push(next);
  }
  const orders = ORDERS.flatMap((key) =>
    mergedOrder(subjectsOf(earlier, key), subjectsOf(later, key)).map((subject) => ({ key, subject })),
  );
  return [...all.filter(({ key }) => !ORDERS.includes(key)), ...orders];
}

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
