// Hints and mistakes, from a chart's stored answer and steps.
import {
  BLANK,
  EMPTY,
  FILLED,
  counted,
  mistakes,
  spokenList,
  squareName,
  squareNames,
  withMark,
} from "../charts/chart.js";
import { decidedBy, joined, supposing } from "../charts/steps.js";
import { genreOf } from "../genres/index.js";

/**
 * @typedef {import("../charts/chart.js").Chart} Chart
 * @typedef {import("../charts/chart.js").Marks} Marks
 * @typedef {import("../charts/steps.js").Decided} Decided
 * @typedef {Decided & {text: string, because: number[], assume?: Decided, refutation?: Step[]}} Step
 * @typedef {{answer: Marks, steps: Step[]}} Solution
 * @typedef {{text: string, highlights?: import("../board/board.js").View["highlights"], tentative?: Decided}} Frame
 *
 * @typedef {object} Hint
 * @property {number} step Its index in the chart's steps.
 * @property {Frame} look
 * @property {Frame} reason
 * @property {Frame[]} detail The same reason a step at a time, or nothing if it is a single step.
 * @property {Marks} marks The board once it is applied.
 */

/** The wrong mark that has stood longest. @param {import("./history.js").History} history @param {Marks} answer */
export function oldestMistake({ marks, moves, depth }, answer) {
  /** @type {number[]} */
  const markedAt = [];
  moves.slice(0, depth).forEach(([squares], at) => squares.forEach((square) => (markedAt[square] = at)));
  return mistakes(marks, answer)
    .sort((a, b) => markedAt[a] - markedAt[b])
    .at(0);
}

/** The first stored step that is not yet marked, on a board without mistakes. @param {Chart} chart @param {Marks} marks @param {Step[]} steps @returns {Hint | null} */
export function nextHint(chart, marks, steps) {
  const { emptyIsOptional } = genreOf(chart).play;
  const open = (/** @type {number[]} */ squares) => squares.filter((square) => marks[square] === BLANK);
  const at = steps.findIndex((step) => open(emptyIsOptional ? step.filled : decidedBy(step)).length);
  if (at < 0) return null;
  const step = steps[at];
  const earlier = steps.slice(0, at);
  const sinceLastShading = earlier.findLastIndex((other) => other.filled.length) + 1;
  const folded = earlier.slice(sinceLastShading).filter((other) => open(other.empty).length);
  const ruledOut = open(folded.flatMap((other) => other.empty));
  // The reason may lean on squares ruled out long before, which a player who makes no notes has not marked.
  const known = (/** @type {Step} */ upTo) => ({
    filled: [],
    empty: open(steps.slice(0, steps.indexOf(upTo)).flatMap((other) => other.empty)),
  });
  const lead =
    folded.length > 1
      ? [`First, ${squareNames(chart, ruledOut)} are ruled out, in ${counted(folded.length, "step")}.`]
      : folded.map((other) => other.text);
  const detail = [...folded, step].flatMap((part) => walkThrough(chart, part, known(part)));
  return {
    step: at,
    look: whereToLook(chart, step),
    reason: {
      ...conclusion({ ...step, empty: [...ruledOut, ...step.empty] }, known(step)),
      text: [...lead, step.text].join(" "),
    },
    detail: detail.length > 1 ? detail : [],
    marks: withMark(withMark(marks, step.filled, FILLED), [...ruledOut, ...step.empty], EMPTY),
  };
}

/** @param {Chart} chart @param {Step} step @returns {Frame} */
function whereToLook(chart, step) {
  if (step.assume) {
    const squares = decidedBy(step.assume);
    const text = `Try a what-if at ${squareNames(chart, squares)}: one way leads to a broken rule.`;
    return { text, highlights: { reason: squares } };
  }
  const squares = step.because.length ? step.because : decidedBy(step);
  const clues = squares.filter((square) => chart.clues[square] !== null);
  const named = clues.map((clue) => `the ${chart.clues[clue]} at ${squareName(chart, clue)}`);
  const place = named.length && named.length <= 3 ? spokenList(named) : squareNames(chart, squares);
  return { text: `Look at ${place}.`, highlights: { reason: squares } };
}

/** @param {Step} step @param {Decided} tentative @returns {Frame} */
const conclusion = (step, tentative) => ({
  text: step.text,
  highlights: { reason: step.because, decided: decidedBy(step) },
  tentative: joined(tentative, step),
});

/** A step as frames: what it supposes, all that follows, then its conclusion. @param {Chart} chart @param {Step} step @param {Decided} known @returns {Frame[]} */
function walkThrough(chart, step, known) {
  const { assume } = step;
  if (!assume) return [conclusion(step, known)];
  const { play, words } = genreOf(chart);
  const text = supposing(chart, assume, { filled: words[FILLED], empty: play.emptyWord });
  let tentative = joined(known, assume);
  /** @type {Frame[]} */
  const frames = [{ text, highlights: { supposed: decidedBy(assume) }, tentative }];
  for (const inner of step.refutation ?? []) {
    for (const frame of walkThrough(chart, inner, tentative)) {
      frames.push({ ...frame, highlights: { supposed: decidedBy(assume), ...frame.highlights } });
    }
    tentative = joined(tentative, inner);
  }
  // The conclusion names the contradiction, so it is shown on the board where the contradiction arose.
  return [...frames, { ...conclusion(step, known), tentative }];
}
