// A chart in miniature, for the atlas: its clues as dots, and its marks so far.
import { EMPTY, FILLED } from "../charts/chart.js";
import { drawing } from "../kit/elements.js";

/** @param {import("../charts/chart.js").Chart} chart */
export function thumbnail({ width, height, clues }, marks = "") {
  /** One shape on each square that passes a test. @param {string} shape @param {(square: number) => boolean} isDrawn */
  const outline = (shape, isDrawn) =>
    clues.map((_, at) => (isDrawn(at) ? `M${at % width} ${Math.floor(at / width)}${shape}` : "")).join("");
  const marked = [EMPTY, FILLED].map((mark) => outline("h1v1h-1z", (square) => marks[square] === mark));
  const dots = outline("m.5 .5h0", (square) => clues[square] !== null);
  return drawing("thumbnail", `0 0 ${width} ${height}`, ...marked, dots);
}
