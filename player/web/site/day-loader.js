// Brings a daily site's days from its host: new ones as they come, and earlier ones once they are needed.
import { SITE, dataIn, loadFile } from "./data.js";
import { keepOffline, keepPageOffline } from "./offline.js";

const ASK_AGAIN_AFTER = 60_000;
/** The hints of so many days, from yesterday's on, are kept for play offline before their charts are opened. */
const DAYS_KEPT_OFFLINE = 8;

export class DayLoader {
  /** As the newest copy of the page lists them. @type {import("../game/days.js").ListedDays} */
  #latest = dataIn(document, "days");
  /** @type {import("../game/days.js").ListedDays | undefined} */
  #earlier;
  #askedAt = 0;

  /** @param {import("../game/days.js").Days} days */
  constructor(days) {
    this.days = days;
    this.#list();
  }

  /** If they cannot be had, `days.listedFrom` goes on saying so. */
  async loadEarlier() {
    if (!this.days.listedFrom) return;
    const years = await Promise.all(SITE.earlierDays?.map(loadFile) ?? []).catch(() => undefined);
    this.#earlier = years?.flat();
    this.#list();
  }

  keepHintsOffline() {
    const first = this.#latest.findLastIndex(({ name }) => name < this.days.today);
    const charts = this.#latest.slice(Math.max(0, first), first + DAYS_KEPT_OFFLINE).flatMap(({ charts }) => charts);
    keepOffline([...new Set(charts.map(([, , , solutions]) => `steps/${solutions}.js`))]);
  }

  /** It fetches a newer copy of the page, since a reload would cost running attempts their rank. @param {boolean} lacksChart @param {() => void} changed */
  async tick(lacksChart, changed) {
    const now = Date.now();
    if (this.days.catchUp()) {
      this.#askedAt = 0;
      return changed();
    }
    if (!lacksChart || location.protocol === "file:" || Math.abs(now - this.#askedAt) < ASK_AGAIN_AFTER) return;
    this.#askedAt = now;
    // A request may not be made to an address that has a password in it.
    const text = await fetch(location.origin + location.pathname + location.search, { cache: "no-cache" })
      .then((response) => response.text())
      .catch(() => "");
    const page = new DOMParser().parseFromString(text, "text/html");
    const latest = dataIn(page, "days");
    if (!latest) return;
    Object.assign(SITE, dataIn(page, "site"));
    // The page may have passed its first month on to the earlier days.
    const passed = this.#latest.filter(({ name }) => SITE.earlierDays?.length && name < latest[0].name);
    this.#latest = [...passed, ...latest];
    this.#list();
    changed();
    keepPageOffline();
    this.keepHintsOffline();
  }

  #list() {
    const first = this.#latest[0]?.name ?? "";
    const earlier = this.#earlier?.filter(({ name }) => name < first);
    this.days.list([...(earlier ?? []), ...this.#latest], !earlier && SITE.earlierDays?.length ? first : "");
  }
}
