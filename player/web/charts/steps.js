// A chart's steps, as validator/results.py describes them, with every square an index and no field left out.
import { EMPTY, FILLED, squareAt, withMark } from "./chart.js";
/** @import {Chart, Place} from "./chart.js" */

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

/** @param {Chart} chart @param {Place[]} places */
const squares = (chart, places = []) => places.map((place) => squareAt(chart, place));

/** @param {Chart} chart @param {Stored} stored @returns {Decided} */
const decided = (chart, { filled, empty } = {}) => ({ filled: squares(chart, filled), empty: squares(chart, empty) });

/** @param {Chart} chart @param {Stored[]} stored @returns {Case[]} */
const cases = (chart, stored = []) =>
  stored.map((one) => ({ ...readReason(chart, one), assume: decided(chart, one.assume) }));

/** @param {Chart} chart @param {Stored} stored @returns {Reason} */
export const readReason = (chart, { text = "", because, figure = {} }) => ({
  text,
  because: squares(chart, because),
  figure: {
    counted: squares(chart, figure.counted),
    barred: squares(chart, figure.barred),
    fault: squares(chart, figure.fault),
    supposed: figure.supposed ? decided(chart, figure.supposed) : null,
    blocks: (figure.blocks ?? []).map((/** @type {Place[]} */ block) => squares(chart, block)),
    shapes: figure.shapes ?? [],
    tallies: figure.tallies ?? [],
    shared: squares(chart, figure.shared),
    ways: (figure.ways ?? []).map((/** @type {Place[]} */ way) => squares(chart, way)),
    premises: cases(chart, figure.premises),
    views: cases(chart, figure.views),
  },
});

/** @param {Chart} chart @param {Stored[]} steps @returns {Step[]} */
export const readSteps = (chart, steps) =>
  steps.map((step) => ({
    ...readReason(chart, step),
    ...decided(chart, step),
    technique: step.technique ?? "",
    level: step.level,
    effort: step.effort ?? 0,
    numbers: squares(chart, step.numbers),
    cases: cases(chart, step.cases),
    assume: step.assume ? decided(chart, step.assume) : null,
    refutation: readSteps(chart, step.refutation ?? []),
  }));
