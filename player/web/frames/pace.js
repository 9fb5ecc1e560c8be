// A chart's design, pace and flow, as the report and the studio filter and sort by them. It needs no page.

/**
 * @typedef {object} Paced What reports/pacing.py lists of a chart.
 * @property {string} grade
 * @property {string} design Its motif, or else its few values, or else its symmetry.
 * @property {string | null} motif
 * @property {string | null} symmetry
 * @property {string[]} leading The techniques with most steps at its level.
 * @property {"early" | "late" | null} idea Null for an easy chart.
 * @property {"smooth" | "jumpy"} flow
 * @property {number | null} ideaPercent Of the blanks, those decided before the idea.
 * @property {number} jumpRate In 100 marks.
 *
 * @typedef {object} Order
 * @property {number[]} marks The squares, in the order of the solve.
 * @property {number[]} landings The places in `marks` where a jump lands.
 * @property {number | null} beforeIdea The marks before the first step at the grade's level.
 * @property {number[]} opened The squares that each what-if decides, with the steps up to the next.
 *
 * @typedef {Paced & Order} Pace
 */

/** Each filter's title, by its name in an address, which is also that of the field that it looks at. */
export const PACE_FILTERS = {
  design: "Design",
  motif: "Motif",
  symmetry: "Symmetry",
  leading: "Leading idea",
  idea: "Idea",
  flow: "Flow",
};

/** A field may hold one value, several or none. @param {Record<string, any>} chart @param {string} name @returns {string[]} */
export const valuesOf = (chart, name) => [chart[name] ?? []].flat();

/** What a filter can offer for these charts. @param {Paced[]} charts @param {string} name */
export const valuesAmong = (charts, name) => [...new Set(charts.flatMap((chart) => valuesOf(chart, name)))].sort();

/** @param {Paced} chart @param {URLSearchParams} query */
export const passesPace = (chart, query) =>
  Object.keys(PACE_FILTERS).every((name) => ["", ...valuesOf(chart, name)].includes(query.get(name)?.trim() ?? ""));

const NO_IDEA = 101;

/** @type {Map<string, (a: Paced, b: Paced) => number>} */
export const PACE_ORDERS = new Map([
  ["design", (a, b) => a.design.localeCompare(b.design)],
  ["idea", (a, b) => (a.ideaPercent ?? NO_IDEA) - (b.ideaPercent ?? NO_IDEA)],
  ["flow", (a, b) => a.jumpRate - b.jumpRate],
]);
