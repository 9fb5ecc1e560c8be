// A daily site's days. Each is offered once the player's own date has reached it.
import { localDay } from "./dates.js";
import { readPack } from "./library.js";
/** @import {Entry} from "./library.js" */

/** @typedef {import("./library.js").Catalogue[number]["shelves"]} ListedDays Each is named by its ISO date. */

export class Days {
  today = "";
  /** The days that have begun, in order. @type {Map<string, Entry[]>} */
  begun = new Map();
  /** Every chart that the page lists, of days to come too. @type {Entry[]} */
  entries = [];
  /** The first day that is listed, while there are earlier ones that are not. */
  listedFrom = "";
  /** Up to this date, a day that is not listed had no chart. Of later days, an old list says nothing. */
  listedThrough = "";
  /** @type {import("./library.js").Pack[]} */
  #listed = [];
  #library;
  #attempts;

  /** @param {import("./library.js").Library} library Is given the charts as they come. @param {import("./attempt.js").Attempts} attempts */
  constructor(library, attempts) {
    this.#library = library;
    this.#attempts = attempts;
  }

  /** Takes in a list of days that has just come from the host. @param {ListedDays} listed */
  list(listed, listedFrom = "") {
    // With a pack to each day, the next chart after a finish is the same day's.
    this.#listed = listed.map((day) => readPack({ ...day, shelves: [day] }, day.name));
    this.entries = this.#listed.flatMap(({ entries }) => entries);
    this.listedFrom = listedFrom;
    this.offer();
    const last = listed.at(-1)?.name ?? "";
    this.listedThrough = last > this.today ? last : this.today;
  }

  /** Takes in the date, and says whether it has changed. */
  catchUp() {
    const changed = this.today !== localDay(this.#attempts.time.wall());
    if (changed) this.offer();
    return changed;
  }

  /** A day that the player has played stays, even if the date goes back. */
  offer() {
    this.today = localDay(this.#attempts.time.wall());
    const wasPlayed = (/** @type {Entry} */ entry) => this.#attempts.find(entry)?.dates.day === entry.day;
    const begun = this.#listed.filter(({ name, entries }) => name <= this.today || entries.some(wasPlayed));
    this.begun = new Map(begun.map(({ name, entries }) => [name, entries]));
    const undated = this.#library.entries.filter(({ day }) => !day);
    this.#library.entries = [...undated, ...begun.flatMap(({ entries }) => entries)];
  }
}
