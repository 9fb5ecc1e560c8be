// Charts, marks and squares. A square is its index in reading order.

/**
 * @typedef {number | "?"} Clue
 * @typedef {{genre: string, width: number, height: number, clues: (Clue | null)[]}} Chart `clues` has one item a square.
 * @typedef {string} Marks One character a square: FILLED, EMPTY or BLANK. An answer's rows, joined, are marks.
 * @typedef {number | readonly number[]} Place A square's index, or its [row, column].
 */

export const FILLED = "#";
export const EMPTY = ".";
export const BLANK = "-";
export const MAX_SIDE = 50;
export const GRADES = ["easy", "medium", "hard", "expert", "extreme"];

/** The marks that a chart starts with: its clues filled and the rest blank. @param {Chart} chart */
export const startingMarks = (chart) => chart.clues.map((clue) => (clue === null ? BLANK : FILLED)).join("");

/** @param {Marks} marks @param {number[]} squares @param {string} values One mark for them all, or one each. */
export function withMark(marks, squares, values) {
  const changed = marks.split("");
  squares.forEach((square, at) => (changed[square] = values[at] ?? values));
  return changed.join("");
}

/** The squares where two sets of marks differ. @param {Marks} before @param {Marks} after */
export const differences = (before, after) => [...after.split("").keys()].filter((at) => before[at] !== after[at]);

/** Each square that has changed, with its new mark. @param {Marks} before @param {Marks} after @returns {[number, string][]} */
export const changesBetween = (before, after) => differences(before, after).map((square) => [square, after[square]]);

/** The squares whose marks contradict the answer. @param {Marks} marks @param {Marks} answer */
export const mistakes = (marks, answer) =>
  marks.split("").flatMap((mark, square) => (mark !== BLANK && mark !== answer[square] ? square : []));

/** Rows of `#` and `.`, with blanks counted as not filled. @param {Chart} chart @param {Marks} marks */
export function answerRows({ width, height }, marks) {
  const settled = marks.replaceAll(BLANK, EMPTY);
  return Array.from({ length: height }, (_, row) => settled.slice(row * width, (row + 1) * width));
}

/** @param {Chart} chart @param {Place} place */
export const squareAt = (chart, place) => (typeof place === "number" ? place : place[0] * chart.width + place[1]);

/** @param {Chart} chart @param {number} square @returns {[number, number]} */
export const rowAndColumn = (chart, square) => [Math.floor(square / chart.width), square % chart.width];

/** A to Z, then AA, AB and so on. @param {number} column @returns {string} */
export const columnName = (column) =>
  (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** @param {Chart} chart @param {number} square */
export const squareName = (chart, square) => columnName(square % chart.width) + (Math.floor(square / chart.width) + 1);

/** As in a sentence: "A1, B2 and C3". @param {string[]} words */
export const spokenList = (words) => (words.length > 1 ? `${words.slice(0, -1).join(", ")} and ` : "") + words.at(-1);

/** Long lists are cut short. @param {Chart} chart @param {number[]} squares */
export function squareNames(chart, squares) {
  const names = squares.toSorted((a, b) => a - b).map((square) => squareName(chart, square));
  return spokenList(names.length > 13 ? [...names.slice(0, 12), `${names.length - 12} more`] : names);
}

/** "1 square", "2 squares". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} word */
export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/**
 * A chart and its marks from a picture: rows parted by `/`, in which a digit or `?` is a clue and the rest are marks.
 * @param {string} genre @param {string} picture @returns {{chart: Chart, marks: Marks}}
 */
export function drawnChart(genre, picture) {
  const rows = picture.split("/");
  const clues = [...rows.join("")].map((sign) => (sign === "?" ? sign : /\d/.test(sign) ? Number(sign) : null));
  const chart = { genre, width: rows[0].length, height: rows.length, clues };
  return { chart, marks: rows.join("").replace(/[\d?]/g, FILLED) };
}
