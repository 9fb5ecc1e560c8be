// The SVG under a board's squares: the genre's art, then heat and highlights. One unit is one square.
import { genreOf } from "../genres/index.js";
import { drawing, shape } from "../kit/elements.js";
import { tiled } from "./tiles.js";
/** @import {Chart} from "../charts/chart.js" */

/** A genre's colours as custom properties that follow the theme. @param {{genre: string}} chart @param {HTMLElement} element Is returned. */
export function applyPalette(chart, element) {
  for (const [name, [light, dark, contrast]] of Object.entries(genreOf(chart).art.palette)) {
    const byDarkness = `color-mix(in srgb,${light},${dark} var(--board-darkness))`;
    element.style.setProperty(`--${name}`, `color-mix(in srgb,${byDarkness},${contrast} var(--board-contrast))`);
  }
  return element;
}

const RING = "m.22 .09h.56q.13 0 .13 .13v.56q0 .13-.13 .13h-.56q-.13 0-.13-.13v-.56q0-.13 .13-.13z";
const CIRCLE = "m.5 .08a.42 .42 0 1 0 .001 0z";
const CROSS = "m.33 .33l.34 .34m0-.34l-.34 .34";
const SLASH = "m.2 .8l.6-.6";
const DIAMOND = "m.5 .27l.23 .23l-.23 .23l-.23-.23z";
const HATCH = "m0 .33l.33-.33m.34 0l-.67 .67m0 .33l1-1m0 .33l-.67 .67m.34 0l.33-.33";

/** How each role is drawn, lowest first. They differ in line as well as in colour. */
export const ROLES = /** @satisfies {Record<string, {outline: boolean, each: string}>} */ ({
  trial: { outline: false, each: "m.23 .23h0" },
  related: { outline: true, each: "" },
  reason: { outline: true, each: "" },
  conflict: { outline: true, each: HATCH },
  differs: { outline: true, each: HATCH },
  block: { outline: true, each: "" },
  twin: { outline: true, each: "" },
  inspected: { outline: true, each: "" },
  number: { outline: false, each: CIRCLE },
  follows: { outline: false, each: RING },
  omitted: { outline: false, each: SLASH },
  decided: { outline: false, each: RING },
  supposed: { outline: false, each: RING },
  shared: { outline: false, each: DIAMOND },
  barred: { outline: false, each: CROSS },
});
const ROLE_LIST = Object.entries(ROLES);
const PARTS = ["tint", "hatch", "halo", "edge"];
/** @type {[across: number, down: number, path: string][]} */
// prettier-ignore
const SIDES = [[0, -1, "h1"], [0, 1, "m0 1h1"], [-1, 0, "v1"], [1, 0, "m1 0v1"]];

/** A square's look is its roles, one bit each in the order of ROLES. @type {import("./tiles.js").DrawSquare} */
function drawRoles(look, add) {
  if (look(0, 0) <= 0) return;
  ROLE_LIST.forEach(([role, { outline, each }], bit) => {
    const has = (/** @type {number} */ roles) => roles > 0 && (roles >> bit) & 1;
    if (!has(look(0, 0))) return;
    if (outline) add(`${role} tint`, "h1v1h-1z");
    if (outline && each) add(`${role} hatch`, each);
    const edges = outline ? SIDES.filter(([across, down]) => !has(look(across, down))).map((side) => side[2]) : [each];
    for (const edge of edges) for (const part of ["halo", "edge"]) add(`${role} ${part}`, edge);
  });
}

/** One square in a role, for a key. @param {keyof typeof ROLES} role */
export function roleSample(role) {
  const viewBox = role === "barred" || role === "shared" ? ".2 .2 .6 .6" : "-.08 -.08 1.16 1.16";
  const svg = drawing(`cw-sample cw-${role}`, viewBox);
  const bit = 1 << Object.keys(ROLES).indexOf(role);
  /** @type {import("./tiles.js").Add} */
  const add = (layer, path) => shape(svg, "path", { class: `cw-${layer.split(" ")[1]}`, d: `M0 0${path}` });
  drawRoles((across, down) => (across || down ? 0 : bit), add, 0, 0);
  return svg;
}

/** Adds a chart's picture, and returns what draws on it. @param {Element} parent @param {Chart} chart */
export function addPicture(parent, chart) {
  const { width, height } = chart;
  const { art } = genreOf(chart);
  const svg = parent.appendChild(drawing("", `0 0 ${width} ${height}`));
  const clipped = shape(svg, "svg");
  /** @type {Record<string, SVGElement>} */
  const layers = {};
  for (const [name, style] of Object.entries(art.layers)) {
    // The frame straddles the edge; everything under it is clipped there.
    layers[name] = shape(layers.frame || name === "frame" ? svg : clipped, "g");
    layers[name].style.cssText = style;
  }
  const lines = (/** @type {number} */ count, /** @type {(at: number) => string} */ line) =>
    Array.from({ length: count - 1 }, (_, at) => line(at + 1)).join("");
  const grid = lines(width, (x) => `M${x} 0V${height}`) + lines(height, (y) => `M0 ${y}H${width}`);
  const box = `M0 0H${width}V${height}H0z`;
  for (const [name, d] of Object.entries({ ground: box, grid, frame: box })) shape(layers[name], "path", { d });
  const drawArt = tiled(chart, layers, art.drawSquare);
  const heatLayer = shape(svg, "g", { class: "cw-heat" });
  for (const [role] of ROLE_LIST) {
    const group = shape(svg, "g", { class: `cw-${role}` });
    for (const part of PARTS) layers[`${role} ${part}`] = shape(group, "g", { class: `cw-${part}` });
  }
  svg.append(...art.overHighlights.map((name) => layers[name]));
  const drawHighlights = tiled(chart, layers, drawRoles);
  /** @param {string} marks @param {ArrayLike<number>} roles A bit for each of ROLES. @param {import("./board.js").View["heat"]} heat */
  return (marks, roles, heat) => {
    drawArt(art.looks(chart, marks));
    drawHighlights(roles);
    heatLayer.replaceChildren();
    heat?.forEach((value, square) => {
      const d = `M${square % width} ${Math.floor(square / width)}h1v1h-1z`;
      if (value) shape(heatLayer, "path", { d, opacity: 0.12 + 0.68 * Math.min(1, value) });
    });
  };
}
