// Small writing over a board's squares, each kind on a side of its own. One unit is one square.
import { rowAndColumn, squareName } from "../charts/chart.js";
import { drawing, shape } from "../kit/elements.js";

/**
 * @typedef {object} Labels
 * @property {number[]} counted Numbered from 1, in this order.
 * @property {number[]} supposed Tagged "if".
 * @property {number[]} named Given their coordinates.
 * @property {number[][][]} twins Sets of blocks. The blocks of a set get one sign.
 * @property {number[][]} ways Each is drawn as an arrow, with a bead on every square that it takes.
 * @property {import("../charts/steps.js").Decided} [faint] Marks that are no part of the board shown.
 */

const TWIN_SIGNS = "=≡≈";

/** @param {Element} parent @param {string} kind @param {string} text @param {number} x @param {number} y Its middle. */
function addTag(parent, kind, text, x, y) {
  const stretch = kind === "supposed" ? 0 : (text.length - 1) * 7;
  const tag = shape(parent, "g", { class: `cw-tag cw-${kind}`, transform: `translate(${x} ${y}) scale(.01)` });
  shape(tag, "path", { d: `M${-stretch} 0H${stretch}` });
  shape(tag, "text").textContent = text;
}

/** @param {Element} parent @param {string} mark @param {number} x @param {number} y The square's top left corner. */
function addFaint(parent, mark, x, y) {
  shape(parent, "path", { class: `cw-faint cw-${mark}`, d: `M${x + 0.34} ${y + 0.34}h.32v.32h-.32z` });
}

/** @param {Element} parent @param {number[][]} points The rows and columns of a way. @param {boolean} endsAtClue */
function addWay(parent, points, endsAtClue) {
  const [[y, x], [lastY, lastX]] = points.slice(-2);
  const [down, across] = [lastY - y, lastX - x];
  // It keeps off the numbers at its ends, and the name above the last.
  const inset = (/** @type {number[]} */ [row, column], /** @type {number[]} */ [toRow, toColumn], by = 0.33) =>
    `${column + 0.5 + (toColumn - column) * by} ${row + 0.5 + (toRow - row) * by}`;
  const middles = points.slice(1, -1).map((point) => inset(point, point));
  const end = inset([lastY, lastX], [y, x], endsAtClue ? (down > 0 ? 0.62 : 0.33) : 0);
  const line = [inset(points[0], points[1]), ...middles, end];
  const barb = (/** @type {number} */ side) => `${(side * down - across) * 0.15} ${(side * across - down) * 0.15}`;
  const head = `l${barb(1)}M${end}l${barb(-1)}`;
  const beads = middles.map((middle) => `M${middle}m0 -.05a.05 .05 0 1 0 .001 0`).join("");
  const way = shape(parent, "g", { class: "cw-way" });
  for (const part of ["cw-halo", "cw-edge"])
    shape(way, "path", { class: part, d: `M${line.join("L")}${head}${beads}` });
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
  for (const way of labels.ways) {
    const points = way.map((square) => rowAndColumn(chart, square));
    addWay(svg, points, chart.clues[way[way.length - 1]] !== null);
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

/** For a key. @param {"counted" | "supposed" | "faint" | "way"} kind */
export function labelSample(kind) {
  const svg = drawing("", ".27 .27 .46 .46");
  const [from, to] = [-0.5, 0.15].map((column) => [0, column]);
  if (kind === "faint") addFaint(svg, "filled", 0, 0);
  else if (kind === "way") addWay(svg, [from, to], false);
  else addTag(svg, kind, kind === "counted" ? "1" : "if", 0.5, 0.5);
  return svg;
}
