// Keeps an open page of a daily site up with the date, and with the days that its host has.

/** @typedef {import("../game/days.js").Days} Days */

const ASK_AGAIN_AFTER = 60_000;

/** @param {Document} page @returns {import("../game/days.js").ListedDays | null} */
export const listedDays = (page) => JSON.parse(page.getElementById("days")?.textContent ?? "null");

export class DayWatcher {
  #days;
  #changed;
  #askedAt = 0;

  /** @param {Days} days @param {() => void} changed */
  constructor(days, changed) {
    this.#days = days;
    this.#changed = changed;
  }

  /** It fetches a newer copy of the page, since a reload would cost running attempts their rank. @param {boolean} lacksChart */
  async tick(lacksChart) {
    const now = Date.now();
    if (this.#days.catchUp()) {
      this.#askedAt = 0;
      return this.#changed();
    }
    if (!lacksChart || location.protocol === "file:" || Math.abs(now - this.#askedAt) < ASK_AGAIN_AFTER) return;
    this.#askedAt = now;
    // A request may not be made to an address that has a password in it.
    const text = await fetch(location.origin + location.pathname + location.search, { cache: "no-cache" })
      .then((response) => response.text())
      .catch(() => "");
    const listed = listedDays(new DOMParser().parseFromString(text, "text/html"));
    if (!listed) return;
    this.#days.list(listed);
    this.#changed();
  }
}
