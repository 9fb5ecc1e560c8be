// Follows the board that is on screen, and writes what happens there into its attempt's record.
import { openedDialog } from "../kit/dialogs.js";
import { BoardTime } from "./board-time.js";
import { MAX_MOVES } from "./records.js";
/** @import {Attempt} from "../game/attempt.js" */

const SAMPLE = 250;
/** A phone may end a page without warning, so a record is also sent this often during play. */
const SEND = 30_000;
const PHONE_WIDTH = 600;

function screenKind() {
  if (!matchMedia("(pointer: coarse)").matches) return "desktop";
  return Math.min(screen.width, screen.height) < PHONE_WIDTH ? "phone" : "tablet";
}

export class Recorder {
  /** @type {{attempt: Attempt, time: BoardTime, timers: number[]} | null} */
  #board = null;
  #records;
  #send;

  /** @param {import("./records.js").Records} records @param {() => void} send */
  constructor(records, send) {
    this.#records = records;
    this.#send = send;
    for (const type of ["pointerdown", "pointermove", "keydown"]) {
      addEventListener(type, () => this.#board?.time.touch(performance.now()), { capture: true, passive: true });
    }
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#report() : this.#sample()));
  }

  /** @param {Attempt} attempt */
  enter(attempt) {
    if (!this.#records.of(attempt)) return;
    const timers = [
      setInterval(() => this.#sample(), SAMPLE),
      setInterval(() => document.hidden || this.#report(), SEND),
    ];
    this.#board = { attempt, time: new BoardTime(performance.now()), timers };
    this.#sample();
  }

  /**
   * @param {import("../game/game.js").Change | "hint" | "check"} type An applied hint is a `move` as well.
   * @param {[square: number, mark: string][]} changes @param {string} input What the player last used.
   */
  note(type, changes, input) {
    if (!this.#board) return;
    this.#board.time.touch(performance.now());
    this.#write((record) => {
      if (input === "gamepad") record.device = input;
      if (record.moves.length >= MAX_MOVES) return;
      record.moves.push([record.milliseconds, type === "move" ? "mark" : type, changes.flat().join("")]);
    });
  }

  /** The chart has been left or solved. */
  leave() {
    this.#report();
    this.#board?.timers.forEach(clearInterval);
    this.#board = null;
  }

  #sample() {
    this.#board?.time.sample(performance.now(), !document.hidden && !openedDialog());
  }

  #report() {
    this.#write();
    this.#send();
  }

  /** @param {(record: import("./records.js").Record) => void} [change] */
  #write(change) {
    if (!this.#board) return;
    const { attempt, time } = this.#board;
    this.#sample();
    this.#records.update(attempt, (record) => {
      record.milliseconds += time.take();
      record.solved ||= attempt.finished;
      record.aided ||= attempt.aided;
      if (record.device === "unknown") record.device = screenKind();
      change?.(record);
    });
  }
}
