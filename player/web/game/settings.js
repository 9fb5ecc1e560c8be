// The player's switches, and where the atlas was left.

const DEFAULTS = {
  music: true,
  effects: true,
  reducedMotion: false,
  showClock: true,
  markBrokenRules: true,
  theme: "system",
  /** The fingerprint of the chart opened last. */
  lastChart: "",
  pack: "",
  shelf: "",
  grade: "",
};

/** @typedef {typeof DEFAULTS} Values */

export class Settings {
  #store;
  #defaults;
  /** Called after any change. */
  changed = () => {};

  /** @param {import("./store.js").Store} store @param {Partial<Values>} systemDefaults */
  constructor(store, systemDefaults) {
    this.#store = store;
    this.#defaults = { ...DEFAULTS, ...systemDefaults };
    /** @type {Values} */
    this.values = { ...this.#defaults, ...this.#stored() };
  }

  /** Only what the player has chosen is stored, over whatever another tab has chosen since. @param {Partial<Values>} changes */
  set(changes) {
    this.#store.write("settings", { ...this.#stored(), ...changes });
    this.reload();
  }

  reload() {
    this.values = { ...this.#defaults, ...this.#stored() };
    this.changed();
  }

  #stored() {
    return this.#store.read("settings", (stored) =>
      Object.entries(DEFAULTS).every(([name, value]) => typeof (stored[name] ?? value) === typeof value),
    );
  }
}
