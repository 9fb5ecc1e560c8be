// Follows the board that is on screen, and writes what happens there into its attempt's record. It counts the time
// really spent on the board, as opposed to the attempt's clock, which nothing stops.
import { openedDialog } from "../kit/dialogs.js";
import * as records from "./records.js";
import { upload } from "./uploader.js";

const SAMPLE = 250;
/** A longer gap between samples means that the device slept. */
const MAX_GAP = 5000;
/** With no input for this long, the tester has walked away. */
const AWAY = 5 * 60_000;
/** A phone may end a page without warning, so a record is also sent this often during play. */
const SEND = 30_000;
const MAX_MOVES = 5000;
const PHONE_WIDTH = 600;

function screenKind() {
  if (!matchMedia("(pointer: coarse)").matches) return "desktop";
  return Math.min(screen.width, screen.height) < PHONE_WIDTH ? "phone" : "tablet";
}

/** @param {import("../game/attempt.js").Attempt} attempt */
export function startRecording(attempt) {
  if (attempt.finished || !records.of(attempt)) return;
  let [sampled, touched, showing, unwritten] = [performance.now(), performance.now(), false, 0];

  function sample() {
    const now = performance.now();
    if (showing && now - sampled <= MAX_GAP) unwritten += Math.max(0, Math.min(now, touched + AWAY) - sampled);
    [sampled, showing] = [now, !document.hidden && !openedDialog()];
  }

  /** @param {string} [kind] Of a move. @param {[square: number, mark: string][]} changes */
  function write(kind, changes = []) {
    sample();
    if (kind) touched = sampled;
    records.update(attempt, (record) => {
      record.milliseconds += Math.floor(unwritten);
      unwritten %= 1;
      record.solved ||= attempt.finished;
      record.aided ||= attempt.aided;
      if (kind && document.documentElement.dataset.input === "gamepad") record.device = "gamepad";
      if (record.device === "unknown") record.device = screenKind();
      if (kind && record.moves.length < MAX_MOVES)
        record.moves.push([record.milliseconds, kind, changes.flat().join("")]);
    });
    if (!kind) upload();
  }

  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  for (const type of ["pointerdown", "pointermove", "keydown"]) {
    addEventListener(type, () => (touched = performance.now()), options);
  }
  addEventListener("visibilitychange", () => write(), options);
  const timers = [setInterval(sample, SAMPLE), setInterval(() => document.hidden || write(), SEND)];
  sample();

  /** The chart has been left or solved. */
  function stop() {
    if (!listening.signal.aborted) write();
    listening.abort();
    timers.forEach(clearInterval);
  }
  return { write, stop };
}
