// The site's charts and the player's progress. A page has one of each, which its screens and dialogs share.
import { Attempts } from "../game/attempt.js";
import { Days } from "../game/days.js";
import { Library } from "../game/library.js";
import { SAVE_KEY } from "../game/saves.js";
import { Settings } from "../game/settings.js";
import { Store } from "../game/store.js";
import { Streak } from "../game/streak.js";
import { notify } from "../kit/dialogs.js";
import { dataIn } from "./data.js";
import { DayLoader } from "./day-loader.js";
import { EMBEDDED, SITE_PATH } from "./embedding.js";

export const library = new Library(dataIn(document, "catalogue"));
// Many browsers deny a frame its storage, which is no cause for a warning.
export const store = new Store(() => localStorage, EMBEDDED ? () => {} : notify);
const time = { monotonic: () => performance.now(), wall: () => Date.now() };
export const attempts = new Attempts(store, time, crypto.getRandomValues(new Uint32Array(2)).join("-"));
export const settings = new Settings(store, {
  music: !EMBEDDED,
  reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  theme: matchMedia("(prefers-contrast: more)").matches ? "contrast" : "system",
});

// Only a daily site has these.
export const days = document.getElementById("days") && new Days(library, attempts);
export const streak = days && new Streak(attempts, days, SITE_PATH);
export const dayLoader = days && new DayLoader(days);

/** The attempts at this site's charts. */
export const savedAttempts = () => library.entries.flatMap((entry) => attempts.find(entry) ?? []);

/** The fingerprints of all other saved charts. */
export function unlistedSaves() {
  const listed = new Set(library.entries.map(({ fingerprint }) => SAVE_KEY + fingerprint));
  return store.keys(SAVE_KEY).flatMap((key) => (listed.has(key) ? [] : key.slice(SAVE_KEY.length)));
}
