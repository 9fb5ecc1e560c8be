// The site's charts and the player's progress. A page has one of each, which its screens and dialogs share.
import { Attempts } from "../game/attempt.js";
import { Library } from "../game/library.js";
import { SAVE_KEY } from "../game/saves.js";
import { Store } from "../game/store.js";
import { notify } from "../kit/dialogs.js";
import { dataIn } from "./data.js";
import { EMBEDDED } from "./embedding.js";

export const library = new Library(dataIn(document, "catalogue"));
// Many browsers deny a frame its storage, which is no cause for a warning.
export const store = new Store(() => localStorage, EMBEDDED ? () => {} : notify);
const time = { monotonic: () => performance.now(), wall: () => Date.now() };
export const attempts = new Attempts(store, time, crypto.getRandomValues(new Uint32Array(2)).join("-"));

const DEFAULTS = {
  music: !EMBEDDED,
  effects: true,
  reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  showClock: true,
  markBrokenRules: true,
  theme: matchMedia("(prefers-contrast: more)").matches ? "contrast" : "system",
  /** The fingerprint of the chart opened last. */
  lastChart: "",
  pack: "",
  shelf: "",
  grade: "",
};

const chosenSettings = () =>
  store.read("settings", (chosen) =>
    Object.entries(DEFAULTS).every(([name, value]) => typeof (chosen[name] ?? value) === typeof value),
  );

/** The player's switches, and where the atlas was left. @returns {typeof DEFAULTS} */
export const settings = () => ({ ...DEFAULTS, ...chosenSettings() });

/** Only what the player has chosen is stored. The window hears `settingschange`. @param {Partial<typeof DEFAULTS>} changes */
export function choose(changes) {
  store.write("settings", { ...chosenSettings(), ...changes });
  dispatchEvent(new Event("settingschange"));
}

/** The attempts at this site's charts. */
export const savedAttempts = () => library.entries.flatMap((entry) => attempts.find(entry) ?? []);

/** The fingerprints of all other saved charts. */
export function unlistedSaves() {
  const listed = new Set(library.entries.map(({ fingerprint }) => SAVE_KEY + fingerprint));
  return store.keys(SAVE_KEY).flatMap((key) => (listed.has(key) ? [] : key.slice(SAVE_KEY.length)));
}
