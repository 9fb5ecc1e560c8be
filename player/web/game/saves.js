// A chart's save, and the file that carries all of them to another browser.
import { FILLED } from "../charts/chart.js";
import { fingerprint, readLink } from "../charts/links.js";
import { unlessThrown } from "../kit/errors.js";
import { isDay } from "./dates.js";
import { SET_ASIDE } from "./store.js";
/** @import {Chart} from "../charts/chart.js" */
/** @import {Store} from "./store.js" */

/**
 * @typedef {object} Dates On the player's own calendar. Version 1 kept none.
 * @property {string} [day] The day that a daily site offered the chart for.
 * @property {string} [begunOn]
 * @property {string} [finishedOn]
 * @property {boolean} [late] Of a finish in version 1: whether the chart was begun after its day.
 *
 * @typedef {object} Progress
 * @property {Dates} dates
 * @property {number} milliseconds
 * @property {boolean} finished
 * @property {boolean} aided
 * @property {string | null} localOnly
 * @property {string} [owner] The page that opened the chart last.
 * @property {unknown} [data] What the ranking and playtests keep of it. It stays in this browser.
 * @typedef {Progress & import("./history.js").SavedHistory} Save
 * @typedef {{fingerprint: string, chart: Chart}} SavedChart
 * @typedef {Record<string, "unsolved" | "empty" | "solved">} Outcomes By date. An empty day had no chart to solve.
 */

export const SAVE_KEY = "chart:";
/** Of a save and of a progress file. */
const VERSION = 2;
const FILE_FORMAT = "chartwright-progress";

/** When two browsers disagree about a day, the later of these stands. */
export const OUTCOMES = ["unsolved", "empty", "solved"];

/** @param {Outcomes} outcomes */
export const areOutcomes = (outcomes) =>
  outcomes instanceof Object && Object.entries(outcomes).every(([day, what]) => isDay(day) && OUTCOMES.includes(what));

/** A progress file that cannot be used. Its message is written for the user. */
export class ProgressError extends Error {}

/** May throw on a value of the wrong shape. @param {Chart} chart @param {Save} save */
function isSound({ clues }, save) {
  const { dates = {}, milliseconds, finished, aided, localOnly, marks, moves, depth, checkpoints } = save;
  const areMarks = (/** @type {unknown} */ text, /** @type {number} */ length) =>
    typeof text === "string" && text.length === length && /^[#.-]*$/.test(text);
  const isDepth = (/** @type {number} */ value) => Number.isInteger(value) && value >= 0 && value <= moves.length;
  return (
    [dates.day, dates.begunOn, dates.finishedOn].every((day) => day === undefined || isDay(day)) &&
    Number.isFinite(milliseconds) &&
    milliseconds >= 0 &&
    typeof finished === "boolean" &&
    typeof aided === "boolean" &&
    (localOnly === null || typeof localOnly === "string") &&
    areMarks(marks, clues.length) &&
    clues.every((clue, square) => clue === null || marks[square] === FILLED) &&
    moves.every(
      ([squares, before, after]) =>
        squares.every((square) => Number.isInteger(square) && clues[square] === null) &&
        areMarks(before, squares.length) &&
        areMarks(after, squares.length),
    ) &&
    isDepth(depth) &&
    checkpoints.every(isDepth)
  );
}

/** @param {Store} store @param {SavedChart} entry Its chart is read only if it has a save. @returns {Save | undefined} */
export function readSave(store, entry) {
  const save = store.read(SAVE_KEY + entry.fingerprint, (value) => isSound(entry.chart, value), VERSION);
  if (!save || save.dates) return save;
  // Version 1 listed the late finishes under a key of their own.
  const late = store.read("companion:late", ({ value }) => Array.isArray(value))?.value.includes(entry.fingerprint);
  return { ...save, dates: late ? { late } : {} };
}

/** Returns the text that is stored. @param {Store} store @param {{fingerprint: string}} entry @param {Save} save */
export const writeSave = (store, entry, save) =>
  store.write(SAVE_KEY + entry.fingerprint, { ...save, version: VERSION });

/** The text of a progress file. @param {Store} store @param {Outcomes} days */
export function exportProgress(store, days = {}) {
  const charts = store.keys(SAVE_KEY).flatMap((key) => {
    const name = key.slice(SAVE_KEY.length);
    // Without a chart, the save is set aside as damaged.
    const chart = /** @type {Chart} */ (unlessThrown(() => readLink(name).chart));
    const save = readSave(store, { fingerprint: name, chart });
    return save ? [[name, portable(save)]] : [];
  });
  const damaged = store.keys(SET_ASIDE).map((key) => [key, store.text(key)]);
  const contents = { charts: Object.fromEntries(charts), days, damaged: Object.fromEntries(damaged) };
  return JSON.stringify({ format: FILE_FORMAT, version: VERSION, ...contents });
}

/** A save without what belongs to one browser. @param {Save} save @returns {Save} */
function portable({ dates = {}, milliseconds, finished, aided, localOnly, marks, moves, depth, checkpoints }) {
  return { dates, milliseconds, finished, aided, localOnly, marks, moves, depth, checkpoints };
}

/** Whether one board was reached by way of another. @param {Save} later @param {Save} earlier */
const goesOnFrom = (later, earlier) =>
  later.depth >= earlier.depth &&
  JSON.stringify(later.moves.slice(0, earlier.depth)) === JSON.stringify(earlier.moves.slice(0, earlier.depth));

/**
 * Adds a file's saves to this browser's. Returns how many it took, and those that were played differently here, of
 * which this browser's stay until the player says otherwise.
 * @param {Store} store @param {(SavedChart & {incoming: Save})[]} saves
 */
export function importSaves(store, saves) {
  let added = 0;
  const conflicts = [];
  for (const { incoming, ...entry } of saves) {
    const here = readSave(store, entry);
    if (here?.finished) continue;
    if (here && !incoming.finished && (goesOnFrom(here, incoming) || here.marks === incoming.marks)) continue;
    if (!here || incoming.finished || goesOnFrom(incoming, here)) {
      replaceSave(store, entry, incoming);
      added++;
    } else conflicts.push({ ...entry, here, incoming });
  }
  return { added, conflicts };
}

/** Aid had and time spent here still count, and so does an earlier start. @param {Store} store @param {SavedChart} entry @param {Save} save */
export function replaceSave(store, entry, save) {
  const here = readSave(store, entry);
  if (here?.finished) return;
  const spent = here &&
    !save.finished && { aided: save.aided || here.aided, milliseconds: Math.max(save.milliseconds, here.milliseconds) };
  const taken = portable(save);
  const { begunOn } = taken.dates;
  if (begunOn && here?.dates.begunOn && here.dates.begunOn < begunOn) taken.dates.begunOn = here.dates.begunOn;
  writeSave(store, entry, { ...taken, ...spent });
}

/** @param {string} text @throws {ProgressError} */
export function readProgressFile(text) {
  const file = unlessThrown(() => JSON.parse(text));
  if (file?.format !== FILE_FORMAT || !Number.isInteger(file.version) || file.version < 1) {
    throw new ProgressError("This is not a whole progress file. Choose one made by Export progress.");
  }
  if (file.version > VERSION) throw new ProgressError("This file was made by a newer version of the game.");
  const { days = {} } = file;
  if (!(file.charts instanceof Object && areOutcomes(days))) throw new ProgressError("It is damaged. Export it again.");
  const saves = Object.entries(file.charts).map(([name, incoming]) => {
    const chart = unlessThrown(() => readLink(name).chart);
    if (chart && unlessThrown(() => isSound(chart, incoming)))
      return { chart, fingerprint: fingerprint(chart), incoming };
    throw new ProgressError(`The file's save for ${name.slice(0, 60)} is damaged. Export it again.`);
  });
  return { saves, days };
}
