// Hints and "Am I right so far?": what is being said now, and what the player can ask for next.
import { BLANK, counted, differences, mistakes, squareName, squareNames, withMark } from "../charts/chart.js";
import { nextHint, oldestMistake } from "../game/hints.js";
import { History } from "../game/history.js";
import { loadSolution } from "../site/data.js";
/** @import {Hint} from "../game/hints.js" */

/**
 * @typedef {{label: string, take: () => void}} Offer The next `hint` command takes it.
 * @typedef {{text: string, highlights?: import("../board/board.js").View["highlights"],
 *   icon?: import("../kit/elements.js").IconName, offer?: Offer}} Advice
 */

const NO_STEPS =
  "This chart came from a link, so the game has no steps or answer for it, and can give no hint or check. " +
  "Broken rules are still found.";
const UNLOADED = "This chart's steps could not be loaded. Check your connection, then try again.";

export class HintController {
  /** @type {Advice | null} */
  advice = null;
  /** The hint that is showing in place of advice, and which of its frames. @type {{hint: Hint, at: number} | null} */
  reading = null;
  /** @type {import("../game/hints.js").Solution | null | undefined} */
  #solution;
  /** Counts requests, so that one that was waiting for the steps can tell that it is no longer wanted. */
  #requests = 0;

  /** @param {import("../game/game.js").Game} game @param {() => void} redraw Called when the steps come. */
  constructor(game, redraw) {
    this.game = game;
    this.redraw = redraw;
    // Fetched now, so that hints still work if the connection drops. A failure is reported when a hint is asked for.
    this.#load().then(() => this.note && redraw());
  }

  /** The editor's note on the chart. It comes with the steps, which keeps the first screen light. */
  get note() {
    return this.#solution?.note;
  }

  get frame() {
    return this.reading?.hint.frames[this.reading.at];
  }

  /** The marks that the frame on show concludes, by square. Those inside a what-if are no part of the hint's. */
  get conclusion() {
    const marks = this.reading?.hint.marks ?? "";
    const decided = this.frame?.view.highlights.decided?.filter((square) => marks[square] !== BLANK);
    return new Map(decided?.map((square) => [square, marks[square]]));
  }

  /** The board has changed. A hint stays while the player is marking its conclusion, square by square. @param {[number, string][]} changes */
  follow(changes) {
    const [{ conclusion }, { marks, dragging }] = [this, this.game];
    const agrees = changes.every(([square, mark]) => conclusion.get(square) === mark);
    const hasMore = [...conclusion.keys()].some((square) => marks[square] === BLANK);
    if (!agrees || !(hasMore || dragging)) this.dismiss();
  }

  /** Says whether anything was being said. */
  dismiss() {
    const wasSaying = Boolean(this.advice ?? this.reading);
    this.advice = this.reading = null;
    this.#requests++;
    return wasSaying;
  }

  /** Starts a hint, or takes the offer that is showing. */
  hint() {
    const { reading } = this;
    if (reading) return reading.at + 1 < reading.hint.frames.length ? this.turn(1) : this.apply();
    if (this.advice?.offer) return this.advice.offer.take();
    this.#withSolution(({ answer, steps }) => {
      const { chart, marks, history } = this.game;
      const wrong = oldestMistake(history, answer);
      if (wrong !== undefined) return this.#pointOut(wrong);
      const hint = nextHint(chart, marks, steps, this.game.attempt.entry.shelf?.teaches);
      if (!hint) return this.#say({ text: "No stored step is left to give for this chart." });
      this.game.markAided("hint");
      [this.advice, this.reading] = [null, { hint, at: hint.look }];
      this.turn(0);
    });
  }

  /** Moves through the frames of the hint that is showing. @param {number} by */
  turn(by) {
    const { reading } = this;
    if (!reading) return;
    reading.at = Math.max(0, Math.min(reading.hint.frames.length - 1, reading.at + by));
    this.game.inspected = null;
  }

  /** Marks what the hint that is showing decides. */
  apply() {
    if (!this.reading) return;
    const [{ game }, { hint }] = [this, this.reading];
    const decided = differences(game.marks, hint.marks);
    this.dismiss();
    game.commit(hint.marks);
    if (!game.solved) this.#say({ text: `Marked ${squareNames(game.chart, decided)}.`, highlights: { decided } });
  }

  check() {
    this.#withSolution(({ answer }) => {
      const { game } = this;
      const wrong = mistakes(game.marks, answer).length;
      this.game.markAided("check");
      if (!wrong) return this.#say({ icon: "check", text: "Yes: every mark so far is right." });
      const past = new History(game.chart, game.history);
      while (past.depth && mistakes(past.marks, answer).length) past.goTo(past.depth - 1);
      const since = counted(game.history.depth - past.depth, "move");
      this.#say({
        icon: "warning",
        text: `Not quite: ${counted(wrong, "mark")} ${wrong > 1 ? "are" : "is"} wrong. The board was last right ${since} ago.`,
        offer: { label: "Undo to before the mistake", take: () => game.goTo(past.depth) },
      });
    });
  }

  async #load() {
    this.#solution = await loadSolution(this.game.attempt.entry).catch(() => undefined);
  }

  /** @param {(solution: import("../game/hints.js").Solution) => void} use */
  async #withSolution(use) {
    const request = ++this.#requests;
    if (this.#solution === undefined) {
      this.#say({ text: "Fetching this chart's steps…" });
      await this.#load();
      if (request !== this.#requests) return;
    }
    if (this.#solution) use(this.#solution);
    else this.#say({ icon: "warning", text: this.#solution === null ? NO_STEPS : UNLOADED });
    this.redraw();
  }

  /** @param {number} square */
  #pointOut(square) {
    const { game } = this;
    this.game.markAided("hint");
    this.#say({
      icon: "warning",
      text: `First, a mistake: your mark at ${squareName(game.chart, square)} (${game.genre.words[game.marks[square]]}) is wrong.`,
      highlights: { conflict: [square] },
      offer: { label: "Take it off", take: () => game.commit(withMark(game.marks, [square], BLANK)) },
    });
  }

  /** @param {Advice} advice */
  #say(advice) {
    [this.advice, this.reading] = [{ icon: "hint", ...advice }, null];
    this.game.inspected = null;
  }
}
