// A motif's shape, and its copies on the board. It needs no page.
import { rowAndColumn } from "../../../player/web/charts/chart.js";
import { withWanted } from "./draft.js";

/** @import {Draft} from "./draft.js" */
/** @typedef {number[][]} Shape Its squares as rows and columns from the top left, in reading order. */

/** @param {Shape} shape */
export const sidesOf = (shape) => [0, 1].map((axis) => Math.max(0, ...shape.map((square) => square[axis] + 1)));

/** @param {Shape} shape */
function atTopLeft(shape) {
  const [top, left] = [0, 1].map((axis) => Math.min(...shape.map((square) => square[axis])));
  return shape.map(([y, x]) => [y - top, x - left]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** @param {string} rows Of `o` and `.`, joined by `/`. */
export const shapeOf = (rows) =>
  atTopLeft(rows.split("/").flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "o" ? [[y, x]] : []))));

/** A quarter turn clockwise. @param {Shape} shape */
export const turnedShape = (shape) => atTopLeft(shape.map(([y, x]) => [x, -y]));

/** Left to right. @param {Shape} shape */
export const mirroredShape = (shape) => atTopLeft(shape.map(([y, x]) => [y, -x]));

/** The copy that starts at this square, pushed in from the borders. Empty if it cannot fit. @param {Draft} draft @param {Shape} shape @param {number} square */
export function copyAt(draft, shape, square) {
  const [[row, column], [down, across]] = [rowAndColumn(draft, square), sidesOf(shape)];
  if (!down || down > draft.height || across > draft.width) return [];
  const top = Math.min(row, draft.height - down);
  const left = Math.max(0, Math.min(column - shape[0][1], draft.width - across));
  return shape.map(([y, x]) => (top + y) * draft.width + left + x);
}

/** Asks for a clue on each square of a copy, or no longer does. A pinned clue stays so. @param {Draft} draft @param {number[]} copy @param {boolean} isWanted */
export const withCopy = (draft, copy, isWanted) =>
  copy
    .filter((square) => draft.clues[square] === null || !draft.pinned.includes(square))
    .reduce((edited, square) => withWanted(edited, square, isWanted), draft);
