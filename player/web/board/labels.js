// Small writing over a board's squares, each kind on a side of its own. One unit is one square.
import { rowAndColumn, squareName } from "../charts/chart.js";
import { addShape } from "./tiles.js";

/**
 * @typedef {object} Labels
 * @property {number[]} counted Numbered from 1, in this order.
 * @property {number[]} supposed Tagged "if".
 * @property {number[]} named Given their coordinates.
 * @property {number[][][]} twins Sets of blocks. The blocks of a set get one sign.
 * @property {import("../charts/steps.js").Decided} [faint] Marks that are no part of the board shown.
 */

const TWIN_SIGNS = "=≡≈";

/** @param {Element} parent @param {string} kind @param {string} text @param {number} x @param {number} y Its middle. */
function addTag(parent, kind, text, x, y) {
  const stretch = kind === "supposed" ? 0 : (text.length - 1) * 7;
  const tag = addShape("g", parent, `cw-tag cw-${kind}`);
  tag.setAttribute("transform", `translate(${x} ${y}) scale(.01)`);
  addShape("path", tag).setAttribute("d", `M${-stretch} 0H${stretch}`);
  addShape("text", tag).textContent = text;
}

/** @param {Element} parent @param {string} mark @param {number} x @param {number} y The square's top left corner. */
function addFaint(parent, mark, x, y) {
  addShape("path", parent, `cw-faint cw-${mark}`).setAttribute("d", `M${x + 0.34} ${y + 0.34}h.32v.32h-.32z`);
}

/** @param {SVGElement} svg @param {import("../charts/chart.js").Chart} chart @param {Labels | null | undefined} labels */
export function drawLabels(svg, chart, labels) {
  svg.replaceChildren();
  if (!labels) return;
  svg.setAttribute("viewBox", `0 0 ${chart.width} ${chart.height}`);
  /** @param {string} kind @param {string} text @param {number} square @param {number} across @param {number} down */
  const tag = (kind, text, square, across, down) => {
    const [y, x] = rowAndColumn(chart, square);
    addTag(svg, kind, text, x + across, y + down);
  };
  for (const [mark, squares] of Object.entries(labels.faint ?? {})) {
    for (const [y, x] of squares.map((square) => rowAndColumn(chart, square))) addFaint(svg, mark, x, y);
  }
  for (const square of labels.named) tag("named", squareName(chart, square), square, 0.5, 0.11);
  for (const square of labels.supposed) tag("supposed", "if", square, 0.22, 0.5);
  labels.counted.forEach((square, at) => {
    // On a clue, the count stands aside from the number.
    tag("counted", String(at + 1), square, chart.clues[square] === null ? 0.5 : 0.8, 0.77);
  });
  labels.twins.forEach((blocks, at) => {
    for (const [square] of blocks) tag("twins", TWIN_SIGNS[at % TWIN_SIGNS.length], square, 0.9, 0.5);
  });
}

/** For a key. @param {"counted" | "supposed" | "faint"} kind */
export function labelSample(kind) {
  const svg = addShape("svg", new DocumentFragment());
  svg.setAttribute("viewBox", ".27 .27 .46 .46");
  svg.setAttribute("aria-hidden", "true");
  if (kind === "faint") addFaint(svg, "filled", 0, 0);
  else addTag(svg, kind, kind === "counted" ? "1" : "if", 0.5, 0.5);
  return svg;
}
