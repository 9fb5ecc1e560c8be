// Time really spent on the board, as opposed to the attempt's clock, which nothing stops.

/** With no input for this long, the tester has walked away. */
export const AWAY = 5 * 60_000;
/** A longer gap between samples means that the device slept. */
const MAX_GAP = 5000;

export class BoardTime {
  #sampled;
  #touched;
  #showing = true;
  #untaken = 0;

  /** @param {number} now */
  constructor(now) {
    this.#sampled = this.#touched = now;
  }

  /** Any input shows that the tester is there. @param {number} now */
  touch(now) {
    this.sample(now, this.#showing);
    this.#touched = now;
  }

  /** @param {number} now @param {boolean} showing Whether the board is in view from now on. */
  sample(now, showing) {
    const present = Math.min(now, this.#touched + AWAY) - this.#sampled;
    if (this.#showing && present > 0 && now - this.#sampled <= MAX_GAP) this.#untaken += present;
    [this.#sampled, this.#showing] = [now, showing];
  }

  /** The whole milliseconds counted since the last call. */
  take() {
    const taken = Math.floor(this.#untaken);
    this.#untaken -= taken;
    return taken;
  }
}
