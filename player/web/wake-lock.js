// Keeps the screen on during play, where the browser allows.

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;

  /** @param {boolean} wanted */
  hold(wanted) {
    if (wanted) {
      // A low battery or a plain http address refuses it, and the game is none the worse.
      this.#lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      this.#lock?.then((sentinel) => sentinel?.release());
      this.#lock = undefined;
    }
  }
}
