// The top of a daily site's atlas: one day's charts, the streak, and the archive.
import { capitalised } from "../charts/chart.js";
import { byline, resultOf, sizeOf } from "../dialogs/facts.js";
import { shareButton, streakLine } from "../dialogs/share.js";
import { spelledDay } from "../game/dates.js";
import { genreOf } from "../genres/index.js";
import { notify } from "../kit/dialogs.js";
import { REPEATS, element, iconButton } from "../kit/elements.js";
import { attempts } from "../site/state.js";
import { chartCard } from "./tiles.js";
/** @import {Days} from "../site/days.js" */

export const UNLOADED = "The earlier days could not be loaded. Check your connection.";
const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/** @param {Days} days @param {string} day */
export function dayPanel({ begun, today, listedFrom }, day) {
  const isToday = day === today;
  const none = day < listedFrom ? UNLOADED : `There is no chart for ${isToday ? "today" : "this day"}.`;
  const absence = [day > today ? "This day has not come yet." : none, begun.size > 0 && " Try one from the archive."];
  const toToday = !isToday && element("a.button", { href: "#/today", "data-key": "today" }, "Today");
  return element(
    "section",
    element("h2", isToday ? "Today" : spelledDay(day, { weekday: "long" }), element("small", spelledDay(day))),
    begun.get(day)?.map(card) ?? element("p", absence),
    element("div.buttons", element("b", streakLine()), shareButton(day), toToday),
  );
}

/** @param {import("../game/library.js").Entry} entry */
function card(entry) {
  const attempt = attempts.find(entry);
  const words = [
    element("b", genreOf(entry.chart).title),
    `${capitalised(entry.grade ?? "")} · ${sizeOf(entry)}`,
    ...[entry.name, byline(entry)].map((text) => text && element("em", { dir: "auto" }, text)),
    element("p.quiet", attempt?.finished ? `Solved in ${resultOf(attempt)}` : attempt ? "Continue" : "Play"),
  ];
  return chartCard(entry, words, { "data-state": attempt ? null : "new", "data-main": !attempt?.finished });
}

/**
 * @param {Days} days @param {string} shownDay
 * @param {string | undefined} wanted A month, as in 2027-01. @param {(month: string) => unknown} turnTo
 */
export function archive(days, shownDay, wanted, turnTo) {
  const months = () => [...new Set([...days.begun.keys()].map((day) => day.slice(0, 7)))];
  const month = months().find((month) => month === wanted) ?? months().at(-1);
  if (!month) return null;
  /** @param {"back" | "next"} way @param {string} label @param {number} by */
  const turner = (way, label, by) => {
    const other = () => months()[months().indexOf(month) + by];
    const isUnloaded = () => by < 0 && !other() && days.listedFrom;
    const turn = async () => {
      if (isUnloaded()) await days.loadEarlier();
      if (isUnloaded()) notify(UNLOADED);
      turnTo(other() ?? month);
    };
    return iconButton(way, label, turn, { "aria-disabled": !other() && !isUnloaded(), "data-key": label, ...REPEATS });
  };
  const squares = WEEKDAYS.map((name) => element("small", { "aria-hidden": true }, name));
  for (let date = new Date(month), day; (day = date.toJSON().slice(0, 10)).startsWith(month); date.setUTCHours(24)) {
    const square = daySquare(day, days.begun.get(day)?.map(attempts.isSolved), day === shownDay);
    square.style.gridColumn = String(date.getUTCDay() || 7);
    squares.push(square);
  }
  const name = element("small", { "aria-live": "polite" }, spelledDay(month, { month: "long", year: "numeric" }));
  const heading = element("h2", "Archive", name, turner("back", "Earlier month", -1), turner("next", "Later month", 1));
  return element("section", heading, element("div.month", squares));
}

/** @param {string} day @param {boolean[] | undefined} solved For each of its charts. @param {boolean} isShown */
function daySquare(day, solved, isShown) {
  const number = spelledDay(day, { day: "numeric" });
  if (!solved) return element("small", { "aria-hidden": true }, number);
  const label = `${spelledDay(day)}, ${solved.filter(Boolean).length} of ${solved.length} solved`;
  const dots = element("span", solved.map((done) => (done ? "●" : "○")).join(""));
  const state = { "data-key": day, "aria-label": label, "aria-current": isShown && "date" };
  return element("a", { href: `#/day/${day}`, ...state }, number, dots);
}
