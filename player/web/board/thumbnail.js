// A chart in miniature, for the atlas: its clues as dots, and its marks so far.
import { EMPTY, FILLED } from "../charts/chart.js";
import { drawing } from "../kit/elements.js";
/** @import {Chart} from "../charts/chart.js" */

export const SQUARE = "h1v1h-1z";
export const DOT = "m.5 .5h0";

/** An SVG outline with one shape on each square that passes a test. @param {Chart} chart @param {string} shape @param {(square: number) => boolean} isDrawn */
export const outline = ({ width, clues }, shape, isDrawn) =>
  clues
    .map((_, square) => (isDrawn(square) ? `M${square % width} ${Math.floor(square / width)}${shape}` : ""))
    .join("");

/** @param {Chart} chart @param {string} [marks] */
export const thumbnail = (chart, marks = "") =>
  drawing(
    "thumbnail",
    `0 0 ${chart.width} ${chart.height}`,
    outline(chart, SQUARE, (square) => marks[square] === EMPTY),
    outline(chart, SQUARE, (square) => marks[square] === FILLED),
    outline(chart, DOT, (square) => chart.clues[square] !== null),
  );
