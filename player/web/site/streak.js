// What each day of a daily site was to the player. It is stored, so that a later calendar cannot change it.
import { daysAfter } from "../game/dates.js";
import { OUTCOMES, areOutcomes } from "../game/saves.js";
import { days } from "./days.js";
import { IN_FOREIGN_FRAME, SITE_PATH } from "./embedding.js";
import { attempts, store } from "./state.js";
/** @import {Entry} from "../game/library.js" */
/** @import {Dates, Outcomes} from "../game/saves.js" */

/** All the sites of one host share the storage. */
const KEY = `days:${SITE_PATH}`;
/** Bounds the record when the device's clock is years out. */
const MOST_EMPTY_DAYS = 366;

/** Begun by the end of its day, and finished by the end of the next. @param {Dates} dates */
const isOnTime = ({ day, begunOn, finishedOn, late }) =>
  day && begunOn && finishedOn ? begunOn <= day && finishedOn <= daysAfter(day, 1) : !late;

/** @returns {Outcomes} */
const stored = () => store.read(KEY, ({ days }) => areOutcomes(days))?.days ?? {};

/** @param {Outcomes} outcomes */
function save(outcomes) {
  if (JSON.stringify(outcomes) !== JSON.stringify(stored())) store.write(KEY, { days: outcomes });
  return outcomes;
}

/** The days in a row with a chart solved on time. An empty day cannot break it, nor one that may still be solved. */
export function streakLengths() {
  // A frame in another site cannot see the days that were played on this one.
  if (!days || IN_FOREIGN_FRAME) return;
  const { today, begun } = days;
  /** @param {Entry} entry */
  const isUnderWay = (entry) => {
    const attempt = attempts.find(entry);
    return attempt && !attempt.finished && isOnTime({ ...attempt.dates, finishedOn: today });
  };
  /** @param {string} day */
  const isOpen = (day) => day >= today || (day === daysAfter(today, -1) && begun.get(day)?.some(isUnderWay));
  let [current, longest] = [0, 0];
  for (const [day, outcome] of Object.entries(recordDays()).sort()) {
    if (outcome === "solved") longest = Math.max(longest, ++current);
    else if (outcome === "unsolved" && !isOpen(day)) current = 0;
  }
  return { current, longest };
}

/**
 * Records the finishes, and each day since the first of them as the page now finds it. Returns the whole record.
 * @param {import("../game/attempt.js").Attempt} [justFinished] Its chart may have left the calendar.
 */
export function recordDays(justFinished) {
  if (!days) return {};
  const { today, begun, listedFrom, listedThrough } = days;
  const outcomes = stored();
  for (const attempt of [...[...begun.values()].flat().map((entry) => attempts.find(entry)), justFinished]) {
    if (!attempt?.finished) continue;
    attempt.fillInDay();
    if (attempt.dates.day && isOnTime(attempt.dates)) outcomes[attempt.dates.day] = "solved";
  }
  const [first] = Object.keys(outcomes).sort();
  if (!first) return outcomes;
  const recent = Array.from({ length: MOST_EMPTY_DAYS }, (_, back) => daysAfter(today, -back));
  const known = recent.filter((day) => day >= listedFrom && (day === today || day <= listedThrough));
  for (const day of [...begun.keys(), ...known]) {
    // Only today can still gain a chart.
    if (day > first && (!outcomes[day] || (day === today && outcomes[day] === "empty")))
      outcomes[day] = begun.get(day)?.some((entry) => wasToSolve(entry, day)) ? "unsolved" : "empty";
  }
  return save(outcomes);
}

/** A chart that was finished before it was given this day does not count. @param {Entry} entry @param {string} day */
function wasToSolve(entry, day) {
  const attempt = attempts.find(entry);
  return !attempt?.finished || (attempt.dates.finishedOn ?? attempt.dates.day ?? day) >= day;
}

/** Takes in another browser's record, if it played this site. @param {Outcomes} incoming @param {{fingerprint: string}[]} saves */
export function mergeDays(incoming, saves) {
  if (!days?.entries.some((entry) => saves.some(({ fingerprint }) => fingerprint === entry.fingerprint))) return;
  const outcomes = stored();
  for (const [day, outcome] of Object.entries(incoming)) {
    if (OUTCOMES.indexOf(outcome) > OUTCOMES.indexOf(outcomes[day])) outcomes[day] = outcome;
  }
  save(outcomes);
}
