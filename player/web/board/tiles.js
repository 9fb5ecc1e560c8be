// Layers of SVG paths, cut into tiles so that a move on a large board redraws only the tiles that it changes.
import { shape } from "../kit/elements.js";

/**
 * @typedef {(layer: string, path: string) => void} Add Adds a path that starts at the square's top left corner.
 * @typedef {(look: (across: number, down: number) => number, add: Add, x: number, y: number) => void} DrawSquare
 *   `look` gives the look of the square or of a neighbour, and -1 off the board.
 */

/** Squares a side. A board of the published sizes is a single tile. */
const TILE = 11;

export class Tiles {
  /** @type {ArrayLike<number>} */
  #looks = [];
  /** By tile and layer. @type {Record<string, {path: SVGElement, outline: string}>[]} */
  #paths = [];

  /**
   * @param {{width: number, height: number}} size
   * @param {(name: string) => SVGElement} layer
   * @param {DrawSquare} drawSquare Also called for one column and one row past the board, to draw its last corners.
   */
  constructor({ width, height }, layer, drawSquare) {
    this.width = width;
    this.height = height;
    this.layer = layer;
    this.drawSquare = drawSquare;
  }

  /** @param {ArrayLike<number>} looks One number a square, which with its neighbours' decides how it is drawn. */
  update(looks) {
    const { width } = this;
    const tilesAcross = Math.floor(width / TILE) + 1;
    const stale = new Set();
    for (let square = 0; square < looks.length; square++) {
      if (looks[square] === this.#looks[square]) continue;
      for (const y of [-1, 1].map((down) => Math.max(0, Math.floor(square / width) + down))) {
        for (const x of [-1, 1].map((across) => Math.max(0, (square % width) + across))) {
          stale.add(Math.floor(y / TILE) * tilesAcross + Math.floor(x / TILE));
        }
      }
    }
    this.#looks = looks;
    for (const tile of stale) this.#redraw(tile, (tile % tilesAcross) * TILE, Math.floor(tile / tilesAcross) * TILE);
  }

  /** @param {number} tile @param {number} left @param {number} top */
  #redraw(tile, left, top) {
    const { width, height } = this;
    const paths = (this.#paths[tile] ??= {});
    /** @type {Record<string, string>} */
    const outlines = Object.fromEntries(Object.keys(paths).map((layer) => [layer, ""]));
    for (let y = top; y < top + TILE && y <= height; y++) {
      for (let x = left; x < left + TILE && x <= width; x++) {
        const corner = `M${x} ${y}`;
        this.drawSquare(
          (across, down) =>
            x + across >= 0 && x + across < width ? (this.#looks[(y + down) * width + x + across] ?? -1) : -1,
          (layer, path) => (outlines[layer] = (outlines[layer] ?? "") + corner + path),
          x,
          y,
        );
      }
    }
    for (const [layer, outline] of Object.entries(outlines)) {
      const shown = (paths[layer] ??= { path: shape(this.layer(layer), "path"), outline: "" });
      if (shown.outline !== outline) shown.path.setAttribute("d", (shown.outline = outline));
    }
  }
}
