// The top of a daily site's atlas: one day's charts, the streak, and the archive.
import { applyPalette } from "../board/picture.js";
import { thumbnail } from "../board/thumbnail.js";
import { capitalised } from "../charts/chart.js";
import { notify } from "../dialogs/dialogs.js";
import { spelledDay } from "../game/dates.js";
import { entryAddress } from "../game/library.js";
import { genreOf } from "../genres/index.js";
import { REPEATS, element, icon, iconButton } from "../kit/elements.js";
import { byline, resultOf, sizeOf } from "../dialogs/facts.js";
import { shareButton, streakLine } from "../dialogs/share.js";

/**
 * @typedef {import("../app.js").App} App
 * @typedef {import("../game/days.js").Days} Days
 * @typedef {import("../game/library.js").Entry} Entry
 */

export const UNLOADED = "The earlier days could not be loaded. Check your connection.";
const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

export class DayView {
  #app;
  #days;
  #chosen;
  /** The one that the archive is turned to, as in 2027-01. */
  #month;
  /** Set by the screen that shows it. */
  redraw = () => {};

  /** @param {App} app @param {Days} days @param {string} [chosen] Today, if none. @param {Entry} [from] The chart just left. */
  constructor(app, days, chosen, from) {
    this.#app = app;
    this.#days = days;
    this.#chosen = chosen;
    this.#month = (chosen ?? from?.day)?.slice(0, 7);
    this.title = chosen ? spelledDay(chosen) : "Today";
  }

  get day() {
    return this.#chosen ?? this.#days.today;
  }

  get entries() {
    return this.#days.begun.get(this.day) ?? [];
  }

  draw() {
    const [app, days] = [this.#app, this.#days];
    const { day, entries } = this;
    const isToday = day === days.today;
    const none = day < days.listedFrom ? UNLOADED : `There is no chart for ${isToday ? "today" : "this day"}.`;
    const absence = day > days.today ? "This day has not come yet." : none;
    return element(
      "div.daily",
      {},
      element(
        "section",
        {},
        element(
          "h2",
          {},
          isToday ? "Today" : spelledDay(day, { weekday: "long" }),
          element("small", {}, spelledDay(day)),
        ),
        entries.map((entry) => this.#card(entry)),
        !entries.length && element("p", {}, absence, days.begun.size > 0 && " Try one from the archive."),
        element(
          "div.buttons",
          {},
          element("b", {}, streakLine(app)),
          shareButton(app, day),
          !isToday && element("a.button", { href: "#/today", "data-key": "today" }, "Today"),
        ),
      ),
      this.#archive(),
    );
  }

  /** @param {Entry} entry */
  #card(entry) {
    const attempt = this.#app.attempts.find(entry);
    const address = entryAddress(entry);
    const card = element(
      "a.continue",
      {
        href: address,
        "data-key": address,
        "data-genre": entry.chart.genre,
        "data-state": attempt ? null : "new",
        "data-main": !attempt?.finished,
      },
      thumbnail(entry.chart, attempt?.marks),
      element(
        "span",
        {},
        element("b", {}, genreOf(entry.chart).title),
        `${capitalised(entry.grade ?? "")} · ${sizeOf(entry)}`,
        [entry.name, byline(entry)].map((words) => words && element("em", { dir: "auto" }, words)),
        element("p.quiet", {}, attempt?.finished ? `Solved in ${resultOf(attempt)}` : attempt ? "Continue" : "Play"),
      ),
      icon(attempt?.finished ? "tick" : "next"),
    );
    return applyPalette(entry.chart, card);
  }

  #archive() {
    const { dayLoader } = this.#app;
    const months = () => [...new Set([...this.#days.begun.keys()].map((day) => day.slice(0, 7)))];
    const month = months().find((month) => month === this.#month) ?? months().at(-1);
    if (!month) return null;
    /** @param {"back" | "next"} way @param {string} label @param {number} by */
    const turner = (way, label, by) => {
      const other = () => months()[months().indexOf(month) + by];
      const isUnloaded = () => by < 0 && !other() && this.#days.listedFrom;
      const turn = async () => {
        if (isUnloaded()) await dayLoader?.loadEarlier();
        if (isUnloaded()) notify(UNLOADED);
        this.#month = other() ?? month;
        this.redraw();
      };
      return iconButton(way, label, turn, {
        "aria-disabled": !other() && !isUnloaded(),
        "data-key": label,
        ...REPEATS,
      });
    };
    const squares = WEEKDAYS.map((name) => element("small", { "aria-hidden": true }, name));
    for (let date = new Date(month), day; (day = date.toJSON().slice(0, 10)).startsWith(month);) {
      const square = this.#square(day, String(date.getUTCDate()));
      square.style.gridColumn = String(date.getUTCDay() || 7);
      squares.push(square);
      date.setUTCHours(24);
    }
    return element(
      "section",
      {},
      element(
        "h2",
        {},
        "Archive",
        element("small", { "aria-live": "polite" }, spelledDay(month, { month: "long", year: "numeric" })),
        turner("back", "Earlier month", -1),
        turner("next", "Later month", 1),
      ),
      element("div.month", {}, squares),
    );
  }

  /** @param {string} day @param {string} number */
  #square(day, number) {
    const entries = this.#days.begun.get(day);
    if (!entries) return element("small", { "aria-hidden": true }, number);
    const solved = entries.map((entry) => this.#app.attempts.find(entry)?.finished);
    const label = `${spelledDay(day)}, ${solved.filter(Boolean).length} of ${entries.length} solved`;
    const dots = element("span", {}, solved.map((done) => (done ? "●" : "○")).join(""));
    const state = { "data-key": day, "aria-label": label, "aria-current": day === this.day && "date" };
    return element("a", { href: `#/day/${day}`, ...state }, number, dots);
  }
}
