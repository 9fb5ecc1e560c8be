// The squares that a step decides or supposes, for hints and for replays.
import { squareNames } from "./chart.js";

/** @typedef {{filled: number[], empty: number[]}} Decided */

/** @param {Decided} a @param {Decided} b @returns {Decided} */
export const joined = (a, b) => ({ filled: [...a.filled, ...b.filled], empty: [...a.empty, ...b.empty] });

/** @param {Decided} step */
export const decidedBy = ({ filled, empty }) => [...filled, ...empty];

/**
 * The sentence that opens a what-if.
 * @param {import("./chart.js").Chart} chart @param {Decided} supposition @param {{filled: string, empty: string}} words
 */
export function supposing(chart, { filled, empty }, words) {
  const clause = (/** @type {number[]} */ squares, /** @type {string} */ word) =>
    squares.length ? [`${squareNames(chart, squares)} ${squares.length > 1 ? "are" : "is"} ${word}`] : [];
  return `Suppose that ${[...clause(filled, words.filled), ...clause(empty, words.empty)].join(" and ")}.`;
}
