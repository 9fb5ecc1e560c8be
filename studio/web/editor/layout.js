// A layout on the board: its clues and its dots are pins, and each o is a square that wants a clue. It needs no page.
import { resized, withClue } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** A chart's grid has neither mark. @param {string} text */
export const looksLikeLayout = (text) => /^[\s\d?o*.,;"]+$/i.test(text) && /[o*]/i.test(text);

/**
 * The board takes the layout's size. A clue on a free square stays, unpinned.
 * @param {Draft} draft @param {string[]} rows With single spaces between the marks.
 * @returns {Draft}
 */
export function withLayout(draft, rows) {
  const marks = rows.flatMap((row) => row.split(" "));
  const marked = (/** @type {RegExp} */ kind) => marks.flatMap((mark, square) => (kind.test(mark) ? square : []));
  const pinned = marked(/[^o*]/);
  const clueOf = (/** @type {string} */ mark) => (mark === "." ? null : mark === "?" ? mark : Number(mark));
  const sized = { ...resized(draft, marks.length / rows.length, rows.length), pinned, wanted: marked(/o/) };
  return pinned.reduce((edited, square) => withClue(edited, square, clueOf(marks[square])), sized);
}

/** As `--layout` reads it. @param {Draft} draft */
export const layoutText = ({ clues, pinned, wanted, width }) =>
  clues
    .map((clue, square) => (pinned.includes(square) ? (clue ?? ".") : wanted.includes(square) ? "o" : "*"))
    .map((mark, square) => `${mark}${(square + 1) % width ? " " : "\n"}`)
    .join("");
