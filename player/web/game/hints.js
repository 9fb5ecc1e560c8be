// Hints and mistakes, from a chart's stored answer and steps.
import { BLANK, EMPTY, FILLED, mistakes, startingMarks } from "../charts/chart.js";
import { decidedBy, marksAfter, readSteps } from "../charts/steps.js";
import { lookFrame, stepFrames } from "../frames/frames.js";
import { Scene } from "../frames/scene.js";
import { genreOf } from "../genres/index.js";
/** @import {Chart, Marks} from "../charts/chart.js" */
/** @import {Frame} from "../frames/frames.js" */

/**
 * @typedef {{answer: Marks, steps: import("../charts/steps.js").Stored[], note?: string}} Solution
 *
 * @typedef {object} Hint
 * @property {Frame[]} frames Any easy steps that it passes over, where to look, then its argument.
 * @property {number} look The index of the frame that says where to look.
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

/**
 * The first stored step that is not yet marked, on a board without mistakes. Where notes are optional, an easy step
 * that would add nothing but notes is passed over, unless it is what the chart is there to teach.
 * @param {Chart} chart @param {Marks} marks @param {Solution["steps"]} stored @param {string[]} taught Techniques.
 * @returns {Hint | null}
 */
export function nextHint(chart, marks, stored, taught = []) {
  const steps = readSteps(chart, stored);
  const { emptyIsOptional } = genreOf(chart).play;
  const isOpen = (/** @type {number[]} */ squares) => squares.some((square) => marks[square] === BLANK);
  const at = steps.findIndex((step) =>
    isOpen(
      emptyIsOptional && step.level === "easy" && !taught.includes(step.technique) ? step.filled : decidedBy(step),
    ),
  );
  if (at < 0) return null;
  const scenes = [new Scene(chart, startingMarks(chart))];
  for (let before = 0; before < at; before++) scenes.push(scenes[before].after(steps[before]));
  const sinceLastShading = steps.slice(0, at).findLastIndex((step) => step.filled.length) + 1;
  const passed = [...steps.keys()].slice(sinceLastShading, at).filter((before) => isOpen(steps[before].empty));
  const argument = (/** @type {number} */ index) => stepFrames(scenes[index], steps[index], String(index + 1));
  const earlier = passed.flatMap(argument).map((frame) => ({ ...frame, part: "an earlier step" }));
  const frames = [...earlier, lookFrame(scenes[at], steps[at]), ...argument(at)];
  return {
    frames: frames.map((frame) => withLaterMarks(frame, marks)),
    look: earlier.length,
    marks: [...passed, at].reduce((board, index) => marksAfter(board, steps[index]), marks),
  };
}

/** A sentence counts on the board as it stood at its step, so the player's marks since then are drawn faint. @param {Frame} frame @param {Marks} marks @returns {Frame} */
function withLaterMarks(frame, marks) {
  const { view } = frame;
  const board = marksAfter(view.marks, view.tentative);
  const later = (/** @type {string} */ mark) =>
    [...marks].flatMap((own, square) => (own === mark && board[square] === BLANK ? square : []));
  const faint = { filled: later(FILLED), empty: later(EMPTY) };
  return decidedBy(faint).length ? { ...frame, view: { ...view, labels: { ...view.labels, faint } } } : frame;
}
