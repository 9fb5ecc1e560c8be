// What the board shows while one sentence is said.
import { BLANK, FILLED, squareName } from "../charts/chart.js";
import { connectedGroups, neighbours } from "../charts/regions.js";
import { NOTHING, decidedBy, joined, marksAfter } from "../charts/steps.js";
import { sameShapes } from "../genres/chained/blocks.js";
/** @import {Decided, Reason} from "../charts/steps.js" */

/**
 * @typedef {{marks: string, tentative: Decided, highlights: Partial<Record<import("../board/board.js").Role, number[]>>,
 *   labels: import("../board/labels.js").Labels}} Drawing The part of a board's view that a frame sets.
 */

/** A longer list of names would bury the board. */
const MOST_NAMES = 14;

/** @param {number[]} squares @param {number[]} others */
export const without = (squares, others) => squares.filter((square) => !others.includes(square));

/** A board in the middle of an argument. */
export class Scene {
  /**
   * @param {import("../charts/chart.js").Chart} chart
   * @param {string} marks What is known for certain.
   * @param {Decided} tentative What holds only if the suppositions do, with them.
   * @param {Decided[]} suppositions
   */
  constructor(chart, marks, tentative = NOTHING, suppositions = []) {
    this.chart = chart;
    this.marks = marks;
    this.tentative = tentative;
    this.suppositions = suppositions;
  }

  get board() {
    return marksAfter(this.marks, this.tentative);
  }

  /** @param {Decided | null} marks */
  supposing(marks) {
    if (!marks || !decidedBy(marks).length) return this;
    return new Scene(this.chart, this.marks, joined(this.tentative, marks), [...this.suppositions, marks]);
  }

  /** @param {Decided} step */
  after(step) {
    if (!this.suppositions.length) return new Scene(this.chart, marksAfter(this.marks, step));
    return new Scene(this.chart, this.marks, joined(this.tentative, step), this.suppositions);
  }

  /** @param {number[]} squares */
  open(squares) {
    const { board } = this;
    return squares.filter((square) => board[square] === BLANK);
  }

  /** @param {string} text */
  namedIn(text) {
    const names = new Set(text.match(/\b[A-Z]+\d+\b/g));
    return this.chart.clues.flatMap((_, square) => (names.has(squareName(this.chart, square)) ? square : []));
  }

  /**
   * A what-if of ladder 1 has no figure. It blames the squares that its contradiction names, with their land or block.
   * @param {Reason} whatIf
   */
  blamedBy({ text, because }) {
    const { board } = this;
    const named = this.namedIn(text.slice(text.indexOf(":") + 1).replace(/, so [^,]*$/, ""));
    const belongs = (/** @type {number} */ at) => named.includes(at) || (board[at] === FILLED && because.includes(at));
    const { groups } = connectedGroups(neighbours(this.chart).sides, belongs);
    return named.length ? groups.filter((group) => group.some((at) => named.includes(at))).flat() : because;
  }

  /**
   * The squares decided are only ringed, so that the sentence can be checked on the board that it speaks of.
   * @param {Reason} reason @param {number[]} numbers @param {number[]} decided @returns {Drawing}
   */
  draw({ text, because, figure }, numbers = [], decided = []) {
    const { counted, barred, fault, blocks, tallies, shared, ways, shapes } = figure;
    const supposed = this.suppositions.flatMap(decidedBy);
    const finished = blocks.filter((block) => !block.some((at) => Number(this.chart.clues[at]) > block.length));
    const twins = sameShapes(this.chart, finished, (block) => block);
    const outnumbering = shapes[0]?.state === "any" ? this.#cluesOfArea(blocks.flat(), shapes[0]) : [];
    // A count leaves out the square that it decides only to see what happens, so that square gets no cross.
    const omitted = shapes.length ? [] : barred.filter((square) => decided.includes(square));
    const named = this.namedIn([text, ...tallies].join(" "));
    return {
      marks: this.marks,
      tentative: this.tentative,
      highlights: {
        reason: without(because, fault),
        conflict: fault,
        block: without(blocks.flat(), twins.flat(2)),
        twin: twins.flat(2),
        number: numbers,
        supposed,
        follows: without(decidedBy(this.tentative), [...supposed, ...decided]),
        decided,
        barred: without(barred, omitted),
        omitted,
        shared,
      },
      labels: {
        counted: [...counted, ...outnumbering],
        supposed,
        twins,
        ways,
        named: named.length > MOST_NAMES ? [] : named,
      },
    };
  }

  /** @param {number[]} squares @param {import("../charts/steps.js").Shape} shape */
  #cluesOfArea(squares, { rows }) {
    const area = rows.join("").split(FILLED).length - 1;
    return squares.filter((square) => this.chart.clues[square] === area).sort((a, b) => a - b);
  }
}
