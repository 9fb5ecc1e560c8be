// A daily site's days. New ones are fetched as they come, and earlier ones once they are needed. Each is offered, and
// its charts put in the library, once the player's own date has reached it.
import { daysAfter, localDay } from "../game/dates.js";
import { readPack } from "../game/library.js";
import { SITE, dataIn, loadFile } from "./data.js";
import { keepOffline, keepPageOffline } from "./offline.js";
import { attempts, library } from "./state.js";
/** @import {Catalogue, Entry, Pack} from "../game/library.js" */

const ASK_AGAIN_AFTER = 60_000;
/** The hints of yesterday, today and so many more days are kept for play offline before their charts are opened. */
const DAYS_KEPT_OFFLINE = 6;

export class Days {
  today = "";
  /** The days that have begun, in order. @type {Map<string, Entry[]>} */
  begun = new Map();
  /** The first day that is listed, while there are earlier ones that are not. */
  listedFrom = "";
  /** Up to this date, a day that is not listed had no chart. Of later days, an old list says nothing. */
  listedThrough = "";
  /** With a pack to each day, the next chart after a finish is the same day's. @type {Pack[]} */
  #listed = [];
  #askedAt = 0;

  constructor() {
    const latest = dataIn(document, "days");
    this.listedFrom = SITE.earlierDays?.length ? latest[0].name : "";
    this.#list(latest);
  }

  /** Every chart that the page lists, of days to come too. */
  get entries() {
    return this.#listed.flatMap(({ entries }) => entries);
  }

  /** If they cannot be had, `listedFrom` goes on saying so. */
  async loadEarlier() {
    const years = this.listedFrom && (await Promise.all(SITE.earlierDays?.map(loadFile) ?? []).catch(() => undefined));
    if (!years) return;
    const earlier = years.flat().filter(({ name }) => name < this.listedFrom);
    this.#listed = [...earlier.map(readDay), ...this.#listed];
    this.listedFrom = "";
    this.offer();
  }

  /** Takes in the date, and says whether it has changed. */
  catchUp() {
    const changed = this.today !== localDay(Date.now());
    if (changed) this.offer();
    return changed;
  }

  /** A day that the player has played stays, even if the date goes back. */
  offer() {
    this.today = localDay(Date.now());
    const wasPlayed = (/** @type {Entry} */ entry) => attempts.find(entry)?.dates.day === entry.day;
    const begun = this.#listed.filter(({ name, entries }) => name <= this.today || entries.some(wasPlayed));
    this.begun = new Map(begun.map(({ name, entries }) => [name, entries]));
    library.entries = [...library.packs, ...begun].flatMap(({ entries }) => entries);
  }

  keepHintsOffline() {
    const [first, last] = [daysAfter(this.today, -1), daysAfter(this.today, DAYS_KEPT_OFFLINE)];
    const near = this.entries.filter(({ day = "" }) => day >= first && day <= last);
    keepOffline([...new Set(near.map(({ solutions }) => `steps/${solutions}.js`))]);
  }

  /**
   * Follows the date, and says whether anything has changed. While a chart is lacking, it fetches a newer copy of the
   * page now and then, since a reload would cost running attempts their rank.
   * @param {string} [awaited] A chart's id. Without one, it is today's that are looked for.
   */
  async tick(awaited) {
    if (this.catchUp()) {
      this.#askedAt = 0;
      return true;
    }
    if (location.protocol === "file:" || Math.abs(Date.now() - this.#askedAt) < ASK_AGAIN_AFTER) return false;
    if (awaited ? this.entries.some(({ id }) => id === awaited) : this.begun.has(this.today)) return false;
    this.#askedAt = Date.now();
    // A request may not be made to an address that has a password in it.
    const text = await fetch(location.origin + location.pathname + location.search, { cache: "no-cache" })
      .then((response) => response.text())
      .catch(() => "");
    const page = new DOMParser().parseFromString(text, "text/html");
    if (!dataIn(page, "days")) return false;
    Object.assign(SITE, dataIn(page, "site"));
    this.#list(dataIn(page, "days"));
    keepPageOffline();
    this.keepHintsOffline();
    return true;
  }

  /** @param {Catalogue[number]["shelves"]} latest As the host has just listed them. */
  #list(latest) {
    const earlier = this.#listed.filter(({ name }) => SITE.earlierDays?.length && name < latest[0].name);
    this.#listed = [...earlier, ...latest.map(readDay)];
    this.offer();
    const last = latest.at(-1)?.name ?? "";
    this.listedThrough = last > this.today ? last : this.today;
  }
}

/** @param {Catalogue[number]["shelves"][number]} day Named by its ISO date. */
function readDay(day) {
  return readPack({ ...day, shelves: [day] }, day.name);
}

/** Only a daily site has them. */
export const days = document.getElementById("days") && new Days();
