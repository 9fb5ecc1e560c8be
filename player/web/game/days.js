// A daily site's days. Each is offered once the player's own date has reached it.
import { Library } from "./library.js";

/**
 * @typedef {import("./library.js").Entry} Entry
 * @typedef {import("./library.js").Catalogue[number]["shelves"]} ListedDays Each is named by its ISO date.
 */

/** The ISO date on the player's own calendar at a moment. @param {number} moment */
export const localDay = (moment) =>
  new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toJSON().slice(0, 10);

/** @param {string} day @param {Intl.DateTimeFormatOptions} style */
export const spelledDay = (day, style = { dateStyle: "long" }) =>
  new Date(day).toLocaleDateString("en-GB", { timeZone: "UTC", ...style });

export class Days {
  today = "";
  /** The days that have begun, in order. @type {Map<string, Entry[]>} */
  begun = new Map();
  #listed;
  #library;
  #hooks;

  /** @param {ListedDays} listed @param {Library} library Is given the charts as they come. @param {import("../hooks.js").Hooks} hooks */
  constructor(listed, library, hooks) {
    this.#listed = listed;
    this.#library = library;
    this.#hooks = hooks;
    // It is the late finishes that are noted, so that progress taken to another browser keeps its streak.
    hooks.on("finish", ({ entry: { day, fingerprint }, milliseconds }) => {
      if (day && day < localDay(Date.now() - milliseconds)) hooks.store("late", [...this.#late(), fingerprint]);
    });
    this.catchUp();
  }

  /** Takes in the date, and any newer list of days. Says whether that changed anything. */
  catchUp(listed = this.#listed) {
    const today = localDay(Date.now());
    if (today === this.today && listed === this.#listed) return false;
    this.today = today;
    this.#listed = listed;
    // With a pack to each day, the next chart after a finish is the same day's.
    const { packs, entries } = new Library(
      listed.flatMap((day) => (day.name > today ? [] : { ...day, shelves: [{ ...day, title: spelledDay(day.name) }] })),
    );
    for (const entry of entries) entry.day = entry.shelf?.name;
    this.begun = new Map(packs.map((pack) => [pack.name, pack.entries]));
    this.#library.entries = [...this.#library.entries.filter(({ day }) => !day), ...entries];
    return true;
  }

  /** The days in a row with a chart solved on its day. Today cannot break it yet, nor can a day with no chart. @param {(entry: Entry) => unknown} isSolved */
  streak(isSolved) {
    const late = this.#late();
    let length = 0;
    for (const [day, entries] of this.begun) {
      if (entries.some((entry) => isSolved(entry) && !late.includes(entry.fingerprint))) length++;
      else if (day < this.today) length = 0;
    }
    return length;
  }

  /** Fingerprints. @returns {string[]} */
  #late() {
    return [this.#hooks.stored("late") ?? []].flat();
  }
}
