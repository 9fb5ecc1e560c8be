// One chart in play: it turns commands into marks, whichever device they came from.
import { BLANK, changesBetween, withMark } from "../charts/chart.js";
import { genreOf } from "../genres/index.js";
import { History } from "./history.js";
/** @import {Marks} from "../charts/chart.js" */

/**
 * @typedef {{name: string, keys: string[], mark: string | null}} Tool Pan has no mark.
 * @typedef {"move" | "undo" | "redo" | "restart" | "hint" | "check"} Change The last two change no mark.
 * @typedef {{changed(type: Change, changes: [number, string][]): void, solved(): void}} Listener
 */

export class Game {
  tool = 0;
  /** The clue being inspected. @type {number | null} */
  inspected = null;
  /** The marks that a hint is showing as its conclusion, by square. @type {Map<number, string>} */
  hinted = new Map();
  /** The drag in progress. It becomes one move when it ends. One that follows a hint has no mark of its own.
   * @type {{mark: string | null, removing: boolean | null, marks: Marks, tapped: number | null} | null} */
  #stroke = null;
  #listener;

  /**
   * @param {import("./attempt.js").Attempt} attempt @param {Listener} listener
   * @param {boolean} showsFinish Whether a finished attempt is shown solved, or else played again for practice.
   */
  constructor(attempt, listener, showsFinish = false) {
    this.attempt = attempt;
    this.chart = attempt.entry.chart;
    this.genre = genreOf(this.chart);
    this.solved = attempt.finished && showsFinish;
    this.practice = attempt.finished && !showsFinish;
    this.history = this.practice ? new History(this.chart) : attempt.history;
    this.#listener = listener;
  }

  get marks() {
    return this.#stroke?.marks ?? this.history.marks;
  }

  get panning() {
    return this.genre.play.tools[this.tool].mark === null;
  }

  get dragging() {
    return this.#stroke !== null;
  }

  /** @param {number} square @param {boolean} secondary A right-click. */
  press(square, secondary) {
    const { play } = this.genre;
    const { mark } = play.tools[this.tool];
    if (secondary) this.#begin(square, play.secondaryMark, false);
    else if (this.hinted.has(square)) this.#begin(square, null, false);
    else if (mark !== null) this.#begin(square, mark, true);
  }

  /** @param {number} square */
  drag(square) {
    if (!this.#stroke) return;
    this.#stroke.tapped = null;
    this.#paint(square);
  }

  release() {
    const stroke = this.#stroke;
    this.#stroke = null;
    if (!stroke) return;
    this.commit(stroke.marks);
    if (stroke.tapped !== null) this.#inspect(stroke.tapped);
  }

  cancel() {
    this.#stroke = null;
  }

  /** Enter, Space or the gamepad's A. @param {number} square */
  use(square) {
    if (this.chart.clues[square] !== null) return this.#inspect(square);
    this.press(square, false);
    this.release();
  }

  /** @param {number} square */
  erase(square) {
    this.#begin(square, BLANK, false);
    this.release();
  }

  /** @param {Marks} marks */
  commit(marks) {
    this.#change("move", () => this.history.commit(marks));
  }

  /** Undoes or redoes. @param {number} depth */
  goTo(depth) {
    this.#change(depth < this.history.depth ? "undo" : "redo", () => this.history.goTo(depth));
  }

  restart() {
    this.#change("restart", () => this.history.restart());
  }

  /** The game has told the player something from the answer. @param {"hint" | "check"} aid */
  markAided(aid) {
    if (!this.practice && !this.solved) this.attempt.aided = true;
    this.save();
    this.#listener.changed(aid, []);
  }

  save() {
    if (!this.practice) this.attempt.save();
  }

  /** Finishes if the marks satisfy the rules, as a chart of nothing but clues can on opening. */
  finishIfSolved() {
    if (this.solved || !this.genre.rules.isSolved(this.chart, this.marks)) return;
    this.solved = true;
    if (!this.practice) this.attempt.finish();
    this.#listener.solved();
  }

  /** @param {number} clue */
  #inspect(clue) {
    this.inspected = this.inspected === clue ? null : clue;
  }

  /** @param {number} square @param {string | null} mark @param {boolean} inspects */
  #begin(square, mark, inspects) {
    const tapped = inspects && this.chart.clues[square] !== null ? square : null;
    this.#stroke = { mark, removing: null, marks: this.history.marks, tapped };
    this.#paint(square);
  }

  /** @param {number} square */
  #paint(square) {
    const stroke = this.#stroke;
    if (!stroke || this.solved || this.chart.clues[square] !== null) return;
    const mark = stroke.mark ?? this.hinted.get(square);
    const hasMark = stroke.marks[square] === mark;
    stroke.removing ??= hasMark && stroke.mark !== null && this.genre.play.toolsToggle;
    if (!mark || hasMark !== stroke.removing) return;
    this.inspected = null;
    stroke.marks = withMark(stroke.marks, [square], stroke.removing ? BLANK : mark);
    // The game ends the moment the rules hold, even if the drag would have gone on and spoilt it.
    if (this.genre.rules.isSolved(this.chart, stroke.marks)) this.release();
  }

  /** @param {Change} type @param {() => void} apply */
  #change(type, apply) {
    if (this.solved) return;
    this.#stroke = null;
    const before = this.history.marks;
    apply();
    const after = this.history.marks;
    if (after === before && type !== "restart") return;
    this.inspected = null;
    this.save();
    this.#listener.changed(type, changesBetween(before, after));
    this.finishIfSolved();
  }
}
