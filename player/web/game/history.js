// Marks, with undo, redo and checkpoints.
import { differences, startingMarks, withMark } from "../charts/chart.js";
/** @import {Marks} from "../charts/chart.js" */

/**
 * @typedef {[squares: number[], before: string, after: string]} Move One mark a square in each string.
 * @typedef {{marks: Marks, moves: Move[], depth: number, checkpoints: number[]}} SavedHistory
 */

/** Its public fields are what a save holds. */
export class History {
  #start;

  /** @param {import("../charts/chart.js").Chart} chart @param {SavedHistory} [saved] */
  constructor(chart, saved) {
    this.#start = startingMarks(chart);
    this.marks = saved?.marks ?? this.#start;
    this.moves = saved?.moves ?? [];
    /** How many of the moves are on the board. The rest can be redone. */
    this.depth = saved?.depth ?? 0;
    /** Depths to come back to, in rising order. */
    this.checkpoints = saved?.checkpoints ?? [];
  }

  /** Makes one move, unless it changes nothing. @param {Marks} marks */
  commit(marks) {
    const squares = differences(this.marks, marks);
    if (!squares.length) return;
    const values = (/** @type {Marks} */ from) => squares.map((square) => from[square]).join("");
    this.moves.length = this.depth++;
    this.moves.push([squares, values(this.marks), values(marks)]);
    this.checkpoints = this.checkpoints.filter((depth) => depth < this.depth);
    this.marks = marks;
  }

  /** Undoes or redoes until `depth` moves are on the board. @param {number} depth */
  goTo(depth) {
    while (this.depth > Math.max(0, depth)) {
      const [squares, before] = this.moves[--this.depth];
      this.marks = withMark(this.marks, squares, before);
    }
    while (this.depth < Math.min(this.moves.length, depth)) {
      const [squares, , after] = this.moves[this.depth++];
      this.marks = withMark(this.marks, squares, after);
    }
  }

  /** The depth of the latest checkpoint that has not been undone past. */
  get checkpoint() {
    return this.checkpoints.findLast((depth) => depth <= this.depth);
  }

  setCheckpoint() {
    this.checkpoints = [...this.checkpoints.filter((depth) => depth < this.depth), this.depth];
  }

  dropCheckpoint() {
    const latest = this.checkpoint ?? 0;
    this.checkpoints = this.checkpoints.filter((depth) => depth < latest);
  }

  /** The squares changed since the latest checkpoint. */
  get trial() {
    return this.moves.slice(this.checkpoint ?? this.depth, this.depth).flatMap(([squares]) => squares);
  }

  /** A move like any other, so it can be undone. */
  restart() {
    this.commit(this.#start);
    this.checkpoints = [];
  }
}
