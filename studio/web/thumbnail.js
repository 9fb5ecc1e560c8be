// A chart in miniature: its answer or paint, and its numbers.
import { applyPalette } from "../../player/web/board/picture.js";
import { EMPTY, FILLED, rowAndColumn } from "../../player/web/charts/chart.js";
import { drawing, element } from "../../player/web/kit/elements.js";
import { DOT, SQUARE, outline } from "../../player/web/board/thumbnail.js";

/** @param {import("../../player/web/charts/chart.js").Chart} chart @param {string} marks @param {number[]} [ringed] */
export function thumbnail(chart, marks = "", ringed = []) {
  const { width, height, clues } = chart;
  const svg = drawing(
    "",
    `0 0 ${width} ${height}`,
    `M0 0H${width}V${height}H0z`,
    outline(chart, SQUARE, (square) => marks[square] === EMPTY),
    outline(chart, SQUARE, (square) => marks[square] === FILLED || clues[square] !== null),
    outline(chart, DOT, (square) => clues[square] !== null),
    outline(chart, SQUARE, (square) => ringed.includes(square)),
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
