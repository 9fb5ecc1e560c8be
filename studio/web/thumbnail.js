// A chart in miniature: its answer or paint, and its numbers.
import { applyPalette } from "../../player/web/board/picture.js";
import { EMPTY, FILLED, rowAndColumn } from "../../player/web/charts/chart.js";
import { drawing, element } from "../../player/web/screens/elements.js";

/** @param {import("../../player/web/charts/chart.js").Chart} chart @param {string} marks @param {number[]} [ringed] */
export function thumbnail(chart, marks = "", ringed = []) {
  const { width, height, clues } = chart;
  /** @param {(square: number) => boolean} isDrawn @param {string} path */
  const each = (isDrawn, path) =>
    clues.map((_, at) => (isDrawn(at) ? `M${at % width} ${Math.floor(at / width)}${path}` : "")).join("");
  const svg = drawing(
    "",
    `0 0 ${width} ${height}`,
    `M0 0H${width}V${height}H0z`,
    each((square) => marks[square] === EMPTY, "h1v1h-1z"),
    each((square) => marks[square] === FILLED || clues[square] !== null, "h1v1h-1z"),
    each((square) => clues[square] !== null, "m.5 .5h0"),
    each((square) => ringed.includes(square), "h1v1h-1z"),
  );
  clues.forEach((clue, square) => {
    if (clue === null) return;
    const [row, column] = rowAndColumn(chart, square);
    const text = svg.appendChild(document.createElementNS(svg.namespaceURI, "text"));
    text.setAttribute("transform", `translate(${column + 0.5} ${row + 0.5}) scale(.05)`);
    text.textContent = String(clue);
  });
  const frame = element("span", { class: "thumbnail" }, svg);
  applyPalette(chart, frame);
  return frame;
}
