// How charts and attempts are described, wherever they appear.
import { GRADES, capitalised } from "../charts/chart.js";
import { formatTime } from "../game/clock.js";
import { genreOf } from "../genres/index.js";
import { element } from "../kit/elements.js";
/** @import {Attempt} from "../game/attempt.js" */
/** @import {Entry} from "../game/library.js" */

/** @param {Entry} entry */
export const sizeOf = ({ chart }) => `${chart.width}×${chart.height}`;

/** "Island · Hard · 8×8". @param {Entry} entry */
export const chartFacts = (entry) =>
  [genreOf(entry.chart).title, entry.grade && capitalised(entry.grade), sizeOf(entry)].filter(Boolean).join(" · ");

/** @param {Entry} entry */
export const byline = ({ author }) => author && `By ${author}`;

/** An editor's text, in which a blank line starts a paragraph. @param {string | undefined} text */
export const prose = (text) => text && element("p.prose", text);

/** @param {Attempt} attempt */
export const resultOf = ({ milliseconds, aided }) => formatTime(milliseconds) + (aided ? ", aided" : "");

/** The time of a finish, in large figures. @param {Attempt} attempt @param {string} title @param {(string | undefined)[]} lines */
export function finishTime({ milliseconds }, title, ...lines) {
  const facts = element("p", title, ...lines.map((line) => element("small", line)));
  return element("div.result", element("strong", formatTime(milliseconds)), facts);
}

/** What keeps an attempt from ranking, in a word or two each. @param {Attempt} attempt */
export const standingOf = ({ aided, localOnly }) => [aided && "Aided", localOnly && "Local only"].filter(Boolean);

/** One pip for easy, up to five for extreme. @param {string | null} grade */
export const gradePips = (grade) =>
  element(
    "span.pips",
    { "aria-hidden": true },
    GRADES.slice(0, GRADES.indexOf(grade ?? "") + 1).map(() => element("i")),
  );

/** @param {string[]} head @param {string[][]} rows Each starts with its heading. */
export function table(head, rows) {
  const cell = (/** @type {string} */ text, /** @type {number} */ at) =>
    at ? element("td", text) : element("th", { scope: "row" }, text);
  const headings = head.map((text) => element("th", { scope: "col" }, text));
  const body = rows.map((row) => element("tr", row.map(cell)));
  return element("table", element("thead", element("tr", headings)), element("tbody", body));
}
