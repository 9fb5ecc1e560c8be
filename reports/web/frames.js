// A chart's steps as the frames of a replay. A what-if opens into its supposition and what follows from it.
import { EMPTY, FILLED, squareAt, startingMarks, withMark } from "../../player/web/charts/chart.js";
import { decidedBy, joined, supposing } from "../../player/web/charts/steps.js";

/**
 * @typedef {import("../../player/web/charts/chart.js").Chart} Chart
 * @typedef {import("./data.js").Step} Step
 * @typedef {import("../../player/web/charts/steps.js").Decided} Squares
 *
 * @typedef {object} Frame
 * @property {string} key "0" for the clues, "7" for step 7, "7.0" for its supposition, "7.2" for a step inside it,
 *   and "7.end" for the contradiction that they come to.
 * @property {number} number The outermost step's.
 * @property {number} depth How many what-ifs it is inside.
 * @property {string} text
 * @property {Step | null} step Null for the clues, a supposition and a contradiction.
 * @property {string} marks What is known for certain.
 * @property {Squares} tentative What holds only if the suppositions do.
 * @property {{reason: number[], decided: number[], supposed: number[], conflict: number[]}} highlights
 */

export const CONTRADICTION = ".end";

/** @type {Squares} */
const NOTHING = { filled: [], empty: [] };

/** @param {Chart} chart @param {import("./data.js").Solve} solve @returns {Frame[]} */
export function framesOf(chart, { steps, words }) {
  let marks = startingMarks(chart);
  /** @type {Frame[]} */
  const frames = [];
  const indexes = (/** @type {import("./data.js").Square[]} */ list) => list.map((square) => squareAt(chart, square));
  const squaresOf = (/** @type {import("./data.js").Decision} */ { filled, empty }) => ({
    filled: indexes(filled),
    empty: indexes(empty),
  });

  /** @param {string} key @param {Step | null} step @param {string} text @param {Squares} tentative @param {Squares[]} suppositions @param {number[]} [conflict] */
  function show(key, step, text, tentative, suppositions, conflict = []) {
    const highlights = {
      reason: indexes(step?.because ?? []),
      decided: step ? decidedBy(squaresOf(step)) : [],
      supposed: suppositions.flatMap(decidedBy),
      conflict,
    };
    frames.push({ key, number: parseInt(key), depth: suppositions.length, text, step, marks, tentative, highlights });
  }

  /** @param {Step} step @param {string} key @param {Squares} tentative @param {Squares[]} suppositions */
  function play(step, key, tentative, suppositions) {
    if (step.assume) {
      const supposition = squaresOf(step.assume);
      const inside = [...suppositions, supposition];
      let argument = joined(tentative, supposition);
      show(`${key}.0`, null, supposing(chart, supposition, words), argument, inside);
      (step.refutation ?? []).forEach((inner, index) => {
        play(inner, `${key}.${index + 1}`, argument, inside);
        argument = joined(argument, squaresOf(inner));
      });
      show(key + CONTRADICTION, null, step.text, argument, inside, indexes(step.because));
    }
    const decided = squaresOf(step);
    if (!suppositions.length) marks = withMark(withMark(marks, decided.filled, FILLED), decided.empty, EMPTY);
    show(key, step, step.text, suppositions.length ? joined(tentative, decided) : NOTHING, suppositions);
  }

  show("0", null, "The clues, before any step.", NOTHING, []);
  steps.forEach((step, index) => play(step, String(index + 1), NOTHING, []));
  return frames;
}
