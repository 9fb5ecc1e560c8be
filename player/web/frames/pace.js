// A chart's design, pace and flow, as the report and the studio filter and sort by them. It needs no page.

/**
 * @typedef {object} Paced What reports/pacing.py lists of a chart.
 * @property {string} design A key of `DESIGNS`.
 * @property {"early" | "late" | null} idea Null for an easy chart.
 * @property {"smooth" | "jumpy"} flow
 * @property {number | null} ideaPercent Of the blanks, those decided before the idea.
 * @property {number} jumpRate In 100 marks.
 *
 * @typedef {object} Order
 * @property {number[]} marks The squares, in the order of the solve.
 * @property {number[]} landings The places in `marks` where a jump lands.
 * @property {number | null} beforeIdea
 * @property {number[]} opened The squares that each what-if decides, with the steps up to the next.
 *
 * @typedef {Paced & Order} Pace
 */

/** Strongest first. @type {Record<string, string>} */
export const DESIGNS = {
  "quarter-turn": "quarter-turn",
  "both-mirrors": "both-mirrors",
  "half-turn": "half-turn",
  mirror: "mirror",
  flip: "flip",
  diagonal: "diagonal",
  "few-values": "few values",
  none: "no design",
};

/** Each filter's name in an address, and the label of each of its values. */
export const PACE_FILTERS = {
  design: DESIGNS,
  idea: { early: "early", late: "late" },
  flow: { smooth: "smooth", jumpy: "jumpy" },
};

/** @param {Paced} chart @param {URLSearchParams} query */
export const passesPace = (chart, query) =>
  /** @type {(keyof typeof PACE_FILTERS)[]} */ (Object.keys(PACE_FILTERS)).every((name) =>
    [chart[name], ""].includes(query.get(name)?.trim() ?? ""),
  );

const NO_IDEA = 101;

/** @type {Map<string, (a: Paced, b: Paced) => number>} */
export const PACE_ORDERS = new Map([
  ["design", (a, b) => Object.keys(DESIGNS).indexOf(a.design) - Object.keys(DESIGNS).indexOf(b.design)],
  ["idea", (a, b) => (a.ideaPercent ?? NO_IDEA) - (b.ideaPercent ?? NO_IDEA)],
  ["flow", (a, b) => a.jumpRate - b.jumpRate],
]);
