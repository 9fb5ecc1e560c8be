// The SVG under a board's squares: the genre's art, then heat and highlights. One unit is one square.
import { genreOf } from "../genres/index.js";

/** @typedef {import("../charts/chart.js").Chart} Chart */

/** Large boards are drawn in tiles of this many squares a side, so that a move repaints only those that change. */
const TILE = 13;

/** @param {string} tag @param {Element} parent @param {string} [className] */
function addShape(tag, parent, className) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  if (className) shape.setAttribute("class", className);
  return parent.appendChild(shape);
}

/** A genre's colours as custom properties that follow the theme. @param {{genre: string}} chart @param {HTMLElement} element */
export function applyPalette(chart, element) {
  for (const [name, [light, dark, contrast]] of Object.entries(genreOf(chart).art.palette)) {
    const byDarkness = `color-mix(in srgb,${light},${dark} var(--board-darkness))`;
    element.style.setProperty(`--${name}`, `color-mix(in srgb,${byDarkness},${contrast} var(--board-contrast))`);
  }
}

const RING = "m.22 .09h.56q.13 0 .13 .13v.56q0 .13-.13 .13h-.56q-.13 0-.13-.13v-.56q0-.13 .13-.13z";
const HATCH = "m0 .33l.33-.33m.34 0l-.67 .67m0 .33l1-1m0 .33l-.67 .67m.34 0l.33-.33";

/** How each role is drawn, lowest first. They differ in line as well as in colour. */
export const ROLES = /** @type {const} */ ({
  trial: { each: "m.23 .23h0" },
  related: { outline: true },
  reason: { outline: true },
  inspected: { outline: true },
  conflict: { outline: true, each: HATCH },
  differs: { outline: true, each: HATCH },
  supposed: { each: RING },
  decided: { each: RING },
});

export class Picture {
  /** @type {Map<string, {path: SVGElement, outline: string}>} */
  #tiles = new Map();

  /** @param {Element} parent @param {Chart} chart */
  constructor(parent, chart) {
    const { width, height } = (this.chart = chart);
    const svg = addShape("svg", parent);
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.setAttribute("aria-hidden", "true");
    const art = addShape("svg", svg);
    /** @type {Record<string, SVGElement>} */
    this.layers = {};
    for (const [name, style] of Object.entries(genreOf(chart).art.layers)) {
      // The frame straddles the edge; everything under it is clipped there.
      this.layers[name] = addShape("g", this.layers.frame || name === "frame" ? svg : art);
      this.layers[name].style.cssText = style;
    }
    const lines = (/** @type {number} */ count, /** @type {(at: number) => string} */ line) =>
      Array.from({ length: count - 1 }, (_, at) => line(at + 1)).join("");
    const grid = lines(width, (x) => `M${x} 0V${height}`) + lines(height, (y) => `M0 ${y}H${width}`);
    const box = `M0 0H${width}V${height}H0z`;
    for (const [name, outline] of Object.entries({ ground: box, grid, frame: box })) {
      addShape("path", this.layers[name]).setAttribute("d", outline);
    }
    this.heat = addShape("g", svg, "cw-heat");
    this.highlights = addShape("g", svg);
  }

  /** @param {string} marks */
  drawMarks(marks) {
    /** @type {Record<string, string[]>} */
    const drawn = Object.fromEntries(Object.keys(this.layers).map((layer) => [layer, []]));
    genreOf(this.chart).art.draw(this.chart, marks, (layer, x, y, path) => {
      const tile = Math.floor(y / TILE) * 4 + Math.floor(x / TILE);
      drawn[layer][tile] = `${drawn[layer][tile] ?? ""}M${x} ${y}${path}`;
    });
    for (const [layer, tiles] of Object.entries(drawn)) {
      for (let tile = 0; tile < 16; tile++) this.#setTile(layer, tile, tiles[tile] ?? "");
    }
  }

  /** @param {string} layer @param {number} tile @param {string} outline */
  #setTile(layer, tile, outline) {
    const key = `${layer} ${tile}`;
    const before = this.#tiles.get(key);
    if ((before?.outline ?? "") === outline) return;
    const path = before?.path ?? addShape("path", this.layers[layer]);
    path.setAttribute("d", outline);
    this.#tiles.set(key, { path, outline });
  }

  /** @param {readonly (number | null)[]} heat From 0 to 1, one a square. */
  drawHeat(heat) {
    this.heat.replaceChildren();
    heat.forEach((value, square) => {
      if (!value) return;
      const path = addShape("path", this.heat);
      path.setAttribute("d", `${this.#corner(square)}h1v1h-1z`);
      path.setAttribute("opacity", String(0.12 + 0.68 * Math.min(1, value)));
    });
  }

  /** @param {Map<string, Set<number>>} highlights Squares by role. */
  drawHighlights(highlights) {
    this.highlights.replaceChildren();
    for (const [role, style] of Object.entries(ROLES)) {
      const squares = highlights.get(role);
      if (!squares?.size) continue;
      const group = addShape("g", this.highlights, `cw-${role}`);
      const draw = (/** @type {string} */ part, /** @type {string} */ outline) =>
        addShape("path", group, `cw-${part}`).setAttribute("d", outline);
      const each = (/** @type {string} */ path) => [...squares].map((square) => this.#corner(square) + path).join("");
      const edge = "outline" in style ? this.#perimeter(squares) : each(style.each);
      if ("outline" in style) draw("tint", each("h1v1h-1z"));
      if ("outline" in style && "each" in style) draw("hatch", each(style.each));
      draw("halo", edge);
      draw("edge", edge);
    }
  }

  /** @param {number} square */
  #corner = (square) => `M${square % this.chart.width} ${Math.floor(square / this.chart.width)}`;

  /** @param {Set<number>} squares */
  #perimeter(squares) {
    const { width } = this.chart;
    let outline = "";
    for (const square of squares) {
      const corner = this.#corner(square);
      if (!squares.has(square - width)) outline += `${corner}h1`;
      if (!squares.has(square + width)) outline += `${corner}m0 1h1`;
      if (square % width === 0 || !squares.has(square - 1)) outline += `${corner}v1`;
      if (square % width === width - 1 || !squares.has(square + 1)) outline += `${corner}m1 0v1`;
    }
    return outline;
  }
}
