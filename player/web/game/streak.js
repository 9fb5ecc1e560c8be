// What each day of a daily site was to the player. It is stored, so that a later calendar cannot change it.
import { daysAfter, isDay } from "./dates.js";

/** @typedef {Record<string, "unsolved" | "empty" | "solved">} Outcomes By date. An empty day had no chart to solve. */

/** When two browsers disagree about a day, the later of these stands. */
const OUTCOMES = ["unsolved", "empty", "solved"];
/** Bounds the record when the device's clock is years out. */
const MOST_EMPTY_DAYS = 366;

/** @param {Outcomes} outcomes */
export const areOutcomes = (outcomes) =>
  outcomes instanceof Object && Object.entries(outcomes).every(([day, what]) => isDay(day) && OUTCOMES.includes(what));

/** Begun by the end of its day, and finished by the end of the next. @param {import("./saves.js").Dates} dates */
const isOnTime = ({ day, begunOn, finishedOn, late }) =>
  day && begunOn && finishedOn ? begunOn <= day && finishedOn <= daysAfter(day, 1) : !late;

export class Streak {
  #attempts;
  #days;
  #key;

  /**
   * @param {import("./attempt.js").Attempts} attempts @param {import("./days.js").Days} days
   * @param {string} site Its path, since all the sites of one host share the storage.
   */
  constructor(attempts, days, site) {
    this.#attempts = attempts;
    this.#days = days;
    this.#key = `days:${site}`;
  }

  /** The days in a row with a chart solved on time. An empty day cannot break it, nor one that may still be solved. */
  lengths() {
    const { today, begun } = this.#days;
    /** @param {string} day */
    const isOpen = (day) =>
      day >= today ||
      (day === daysAfter(today, -1) &&
        begun.get(day)?.some((entry) => {
          const attempt = this.#attempts.find(entry);
          return attempt && !attempt.finished && isOnTime({ ...attempt.dates, finishedOn: today });
        }));
    let [current, longest] = [0, 0];
    for (const [day, outcome] of Object.entries(this.update()).sort()) {
      if (outcome === "solved") longest = Math.max(longest, ++current);
      else if (outcome === "unsolved" && !isOpen(day)) current = 0;
    }
    return { current, longest };
  }

  /**
   * Records the finishes, and each day since the first of them as the page now finds it. Returns the whole record.
   * @param {import("./attempt.js").Attempt} [justFinished] Its chart may have left the calendar.
   */
  update(justFinished) {
    const { today, begun, listedFrom, listedThrough } = this.#days;
    const outcomes = this.#stored();
    const attempts = [...begun.values()].flat().map((entry) => this.#attempts.find(entry));
    for (const attempt of [...attempts, justFinished]) {
      if (!attempt?.finished) continue;
      attempt.fillInDay();
      if (attempt.dates.day && isOnTime(attempt.dates)) outcomes[attempt.dates.day] = "solved";
    }
    const [first] = Object.keys(outcomes).sort();
    if (!first) return outcomes;
    const recent = Array.from({ length: MOST_EMPTY_DAYS }, (_, back) => daysAfter(today, -back));
    for (const day of [
      ...begun.keys(),
      ...recent.filter((day) => day >= listedFrom && (day === today || day <= listedThrough)),
    ]) {
      // Only today can still gain a chart.
      if (day > first && (!outcomes[day] || (day === today && outcomes[day] === "empty")))
        outcomes[day] = this.#hasChartToSolve(day) ? "unsolved" : "empty";
    }
    return this.#save(outcomes);
  }

  /** Takes in another browser's record, if it played this site. @param {Outcomes} incoming @param {string[]} fingerprints Of its saves. */
  merge(incoming, fingerprints) {
    if (!this.#days.entries.some((entry) => fingerprints.includes(entry.fingerprint))) return;
    const outcomes = this.#stored();
    for (const [day, outcome] of Object.entries(incoming)) {
      if (OUTCOMES.indexOf(outcome) > OUTCOMES.indexOf(outcomes[day])) outcomes[day] = outcome;
    }
    this.#save(outcomes);
  }

  /** A chart that was finished before it was given this day does not count. @param {string} day */
  #hasChartToSolve(day) {
    return this.#days.begun.get(day)?.some((entry) => {
      const attempt = this.#attempts.find(entry);
      return !attempt?.finished || (attempt.dates.finishedOn ?? attempt.dates.day ?? day) >= day;
    });
  }

  /** @returns {Outcomes} */
  #stored() {
    return this.#attempts.store.read(this.#key, ({ days }) => areOutcomes(days))?.days ?? {};
  }

  /** @param {Outcomes} days */
  #save(days) {
    if (JSON.stringify(days) !== JSON.stringify(this.#stored())) this.#attempts.store.write(this.#key, { days });
    return days;
  }
}
