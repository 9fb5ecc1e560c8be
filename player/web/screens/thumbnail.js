// A chart in miniature, for the atlas: its clues as dots, and its marks so far.
import { EMPTY, FILLED } from "../charts/chart.js";
import { drawing } from "./elements.js";

/** @param {import("../charts/chart.js").Chart} chart @param {string} [marks] */
export function thumbnail({ width, height, clues }, marks = "") {
  /** @param {(square: number) => boolean} isDrawn @param {string} path */
  const each = (isDrawn, path) =>
    clues
      .map((_, square) => (isDrawn(square) ? `M${square % width} ${Math.floor(square / width)}${path}` : ""))
      .join("");
  return drawing(
    "thumbnail",
    `0 0 ${width} ${height}`,
    each((square) => marks[square] === EMPTY, "h1v1h-1z"),
    each((square) => marks[square] === FILLED, "h1v1h-1z"),
    each((square) => clues[square] !== null, "m.5 .5h0"),
  );
}
