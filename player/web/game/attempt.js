// A player's first attempt at a chart, and all such attempts in one page.
import { readLink } from "../charts/links.js";
import { genreOf } from "../genres/index.js";
import { SUSPENDED, startClock } from "./clock.js";
import { localDay } from "./dates.js";
import { History } from "./history.js";
import { SAVE_KEY, readSave, writeSave } from "./saves.js";
/** @import {Entry} from "./library.js" */

const REOPENED = "the page was reloaded or reopened";
/** Clocks that run behind the atlas or another chart are saved at every so many heartbeats. */
const BEATS_PER_SAVE = 3;

export class Attempt {
  /** Null unless it is running in this page. @type {ReturnType<typeof startClock> | null} */
  clock = null;
  #milliseconds;
  #attempts;
  #lastWritten = "";

  /** @param {Attempts} attempts @param {Entry} entry @param {import("./saves.js").Save} [save] */
  constructor(attempts, entry, save) {
    this.#attempts = attempts;
    this.entry = entry;
    this.history = new History(entry.chart, save);
    /** @type {import("./saves.js").Dates} */
    this.dates = save?.dates ?? {};
    this.#milliseconds = save?.milliseconds ?? 0;
    this.finished = save?.finished ?? false;
    this.aided = save?.aided ?? false;
    this.localOnly = save?.localOnly ?? null;
    /** @type {any} */
    this.data = save?.data;
    this.owner = save?.owner;
  }

  get milliseconds() {
    return this.clock?.read() ?? this.#milliseconds;
  }

  get marks() {
    return this.history.marks;
  }

  /** A finish of version 1 has no dates, so it takes the day that its chart is first found under. */
  fillInDay() {
    const [{ dates }, { day }] = [this, this.entry];
    if (day && !dates.day && !dates.finishedOn) this.#amend({ dates: { ...dates, day } });
  }

  /** The first reason stands. @param {string} reason */
  makeLocalOnly(reason) {
    if (!this.localOnly) this.#amend({ localOnly: reason });
  }

  /** @param {Partial<import("../results/ranking.js").Kept>} changes */
  keep(changes) {
    this.#amend({ data: { ...this.data, ...changes } });
  }

  /** @param {string | null} reason Why the clock cannot be trusted, which only some genres mind. */
  noteClockProblem(reason) {
    if (reason && genreOf(this.entry.chart).play.strictClock) this.makeLocalOnly(reason);
  }

  finish() {
    this.noteClockProblem(this.clock?.beat(this.#attempts.visible) ?? null);
    this.stop();
    this.finished = true;
    this.dates.finishedOn = localDay(this.#attempts.time.wall());
    Object.assign(this.history, { moves: [], depth: 0, checkpoints: [] });
    this.save();
  }

  /** Whether another tab has opened the chart since, or an import has replaced its save. The clock here then stops. */
  checkTakenOver() {
    const { store } = this.#attempts;
    // This runs at every move, and a large chart's save is slow to parse.
    if (store.text(SAVE_KEY + this.entry.fingerprint) === this.#lastWritten) return false;
    const stored = readSave(store, this.entry);
    const takenOver = Boolean(stored && stored.owner !== this.owner);
    if (takenOver) this.stop();
    return takenOver;
  }

  save() {
    if (!this.checkTakenOver()) this.claim(this.owner);
  }

  /** Writes the save, whoever wrote it last. @param {string | undefined} owner */
  claim(owner) {
    this.owner = owner;
    const { dates, milliseconds, finished, aided, localOnly, data, history } = this;
    const save = { owner, dates, milliseconds, finished, aided, localOnly, ...history, data };
    this.#lastWritten = writeSave(this.#attempts.store, this.entry, save);
  }

  /** A copy that is not running may be out of date, so it writes only what it changes. @param {Partial<import("./saves.js").Save>} changes */
  #amend(changes) {
    Object.assign(this, changes);
    if (this.clock) return this.save();
    const { store } = this.#attempts;
    const stored = readSave(store, this.entry);
    if (stored && stored.owner === this.owner) writeSave(store, this.entry, { ...stored, ...changes });
  }

  stop() {
    this.#milliseconds = this.milliseconds;
    this.clock = null;
  }
}

export class Attempts {
  /** Those opened in this page. Their clocks run on, whatever is on screen. @type {Map<string, Attempt>} */
  #opened = new Map();
  #beats = 0;
  visible = true;

  /** @param {import("./store.js").Store} store @param {import("./clock.js").Time} time @param {string} page Unique to this page. */
  constructor(store, time, page) {
    this.store = store;
    this.time = time;
    this.page = page;
  }

  /** A chart's attempt as it stands, without opening it. @param {Entry} entry */
  find(entry) {
    const save = readSave(this.store, entry);
    const opened = this.#opened.get(entry.fingerprint);
    if (opened && (save ? save.owner === opened.owner : opened.clock || opened.finished)) return opened;
    return save && new Attempt(this, entry, save);
  }

  /** A lesson that was finished stays so when a new edition changes its charts. @param {Entry} entry */
  isSolved = (entry) => {
    const former = entry.shelf?.formerly?.[entry.number - 1] ?? [];
    const saves = former.map((print) => readSave(this.store, { fingerprint: print, chart: readLink(print).chart }));
    return [this.find(entry), ...saves].some((each) => each?.finished);
  };

  /** A chart's attempt, or a blank one, to show while no clock runs and nothing is saved. @param {Entry} entry */
  unopened(entry) {
    return this.find(entry) ?? new Attempt(this, entry);
  }

  /**
   * Starts or resumes a chart's attempt, or returns the finished one.
   * @param {Entry} entry @param {Attempt} [attempt] One that is already shown.
   * @param {string | null} [localOnly] Why it cannot rank, if it is played here.
   */
  open(entry, attempt = this.unopened(entry), localOnly = null) {
    const found = this.find(entry);
    attempt.entry = entry;
    this.#opened.set(entry.fingerprint, attempt);
    const { dates } = attempt;
    // A chart that is moved to a later day can still be solved for that one.
    if (!attempt.finished && entry.day && entry.day > (dates.day ?? "")) dates.day = entry.day;
    if (!attempt.finished && !attempt.clock) {
      dates.begunOn ??= localDay(this.time.wall() - attempt.milliseconds);
      attempt.localOnly ??= localOnly;
      if (found || this.store.damaged.has(SAVE_KEY + entry.fingerprint)) attempt.localOnly ??= REOPENED;
      attempt.clock = startClock(this.time, attempt.milliseconds);
      attempt.clock.beat(this.visible);
      attempt.claim(this.page);
    }
    return { attempt, started: !found };
  }

  /** Stops a chart's attempt in this page, or its clock would write the save again. @param {string} fingerprint */
  forget(fingerprint) {
    this.#opened.get(fingerprint)?.stop();
    this.#opened.delete(fingerprint);
  }

  /** @param {Entry} entry */
  remove({ fingerprint }) {
    this.forget(fingerprint);
    this.store.remove(SAVE_KEY + fingerprint);
  }

  get running() {
    return [...this.#opened.values()].filter((attempt) => attempt.clock);
  }

  /** @param {boolean} visible */
  beat(visible) {
    const due = ++this.#beats % BEATS_PER_SAVE === 0 || visible !== this.visible;
    this.visible = visible;
    for (const attempt of this.running) attempt.noteClockProblem(attempt.clock?.beat(visible) ?? null);
    if (due) this.save();
  }

  /** The browser is about to freeze the page. */
  freeze() {
    for (const attempt of this.running) attempt.noteClockProblem(SUSPENDED);
    this.save();
  }

  /** The page is closing, and time with it closed is not counted. */
  close() {
    for (const attempt of this.running) {
      attempt.stop();
      attempt.save();
    }
  }

  save() {
    for (const attempt of this.running) attempt.save();
  }
}
