// A chart's steps, as validator/results.py describes them, with every square an index and no field left out.
import { EMPTY, FILLED, squareAt, withMark } from "./chart.js";

/**
 * @typedef {{filled: number[], empty: number[]}} Decided
 * @typedef {{name: string, rows: string[], state: "taken" | "no-room" | "left" | "any"}} Shape
 * @typedef {{counted: number[], barred: number[], fault: number[], supposed: Decided | null, blocks: number[][],
 *   shapes: Shape[], tallies: string[], shared: number[], ways: number[][], premises: Case[], views: Case[]}} Figure
 * @typedef {{text: string, because: number[], figure: Figure}} Reason
 * @typedef {Reason & {assume: Decided}} Case
 * @typedef {Reason & Decided & {technique: string, level: string, effort: number, numbers: number[], cases: Case[],
 *   assume: Decided | null, refutation: Step[]}} Step
 * @typedef {Record<string, any>} Stored A step or a part of one as a page is sent it: with squares as indexes or as
 *   [row, column], and perhaps without the fields that hold nothing.
 */

/** @type {Decided} */
export const NOTHING = { filled: [], empty: [] };

/** @param {Decided} a @param {Decided} b @returns {Decided} */
export const joined = (a, b) => ({ filled: [...a.filled, ...b.filled], empty: [...a.empty, ...b.empty] });

/** @param {Decided} step */
export const decidedBy = ({ filled, empty }) => [...filled, ...empty];

/** @param {string} marks @param {Decided} step */
export const marksAfter = (marks, { filled, empty }) => withMark(withMark(marks, filled, FILLED), empty, EMPTY);

/** @param {import("./chart.js").Chart} chart @param {Stored[]} steps @returns {Step[]} */
export function readSteps(chart, steps) {
  const squares = (/** @type {import("./chart.js").Place[]} */ places = []) => places.map((at) => squareAt(chart, at));
  const decided = (/** @type {Stored} */ { filled, empty } = {}) => ({
    filled: squares(filled),
    empty: squares(empty),
  });
  /** @param {Stored} stored @returns {Reason} */
  const reason = ({ text = "", because, figure = {} }) => ({
    text,
    because: squares(because),
    figure: {
      counted: squares(figure.counted),
      barred: squares(figure.barred),
      fault: squares(figure.fault),
      supposed: figure.supposed ? decided(figure.supposed) : null,
      blocks: (figure.blocks ?? []).map(squares),
      shapes: figure.shapes ?? [],
      tallies: figure.tallies ?? [],
      shared: squares(figure.shared),
      ways: (figure.ways ?? []).map(squares),
      premises: cases(figure.premises),
      views: cases(figure.views),
    },
  });
  /** @param {Stored[]} stored @returns {Case[]} */
  const cases = (stored = []) => stored.map((one) => ({ ...reason(one), assume: decided(one.assume) }));
  return steps.map((step) => ({
    ...reason(step),
    ...decided(step),
    technique: step.technique ?? "",
    level: step.level,
    effort: step.effort ?? 0,
    numbers: squares(step.numbers),
    cases: cases(step.cases),
    assume: step.assume ? decided(step.assume) : null,
    refutation: readSteps(chart, step.refutation ?? []),
  }));
}
