// An attempt's clock, and the signs that it cannot be trusted.

/** @typedef {{monotonic: () => number, wall: () => number}} Time Both in milliseconds. */

export const HEARTBEAT = 1000;
/** A time is shown so often that it never appears to skip a second. */
export const TICK = 250;
/** How far wall and monotonic time may drift apart. */
const MAX_DRIFT = 3000;
/** The longest gap between heartbeats that a visible page can have without having been suspended. */
const MAX_GAP = 10_000;

export const CLOCK_CHANGED = "the device slept or its clock was changed";
export const SUSPENDED = "the browser was suspended";

/** It runs on monotonic time, so that a change of the system clock cannot falsify it. @param {Time} time @param {number} soFar */
export function startClock(time, soFar) {
  let [lastBeat, wasVisible] = [time.monotonic(), true];
  const [started, offset] = [lastBeat - soFar, time.wall() - lastBeat];
  /** Due every second, and whenever the page is hidden or shown. Returns why the clock is in doubt, if it is. @param {boolean} visible */
  function beat(visible) {
    const now = time.monotonic();
    const stalled = wasVisible && visible && now - lastBeat > MAX_GAP;
    [lastBeat, wasVisible] = [now, visible];
    if (Math.abs(time.wall() - now - offset) > MAX_DRIFT) return CLOCK_CHANGED;
    return stalled ? SUSPENDED : null;
  }
  return { beat, read: () => Math.round(time.monotonic() - started) };
}

/** "0:07", "12:34" or "1:02:03". @param {number} milliseconds */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ value) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
