// Layers of SVG paths, cut into tiles so that a move on a large board redraws only the tiles that it changes.
import { shape } from "../kit/elements.js";

/**
 * @typedef {(layer: string, path: string) => void} Add Adds a path that starts at the square's top left corner.
 * @typedef {(look: (across: number, down: number) => number, add: Add, x: number, y: number) => void} DrawSquare
 *   `look` gives the look of the square or of a neighbour, and -1 off the board.
 */

/** Squares a side. A board of the published sizes is a single tile. */
const TILE = 11;

/**
 * Returns the function that draws. It takes one number a square, which with its neighbours' decides how that is drawn.
 * @param {{width: number, height: number}} size @param {Record<string, SVGElement>} layers
 * @param {DrawSquare} drawSquare Also called for one column and one row past the board, to draw its last corners.
 */
export function tiled({ width, height }, layers, drawSquare) {
  const tilesAcross = Math.floor(width / TILE) + 1;
  /** @type {ArrayLike<number>} */
  let shown = [];
  /** By tile and layer. @type {Record<string, {path: SVGElement, outline: string}>[]} */
  const pathsOf = [];

  /** @param {number} tile */
  function redraw(tile) {
    const [left, top] = [(tile % tilesAcross) * TILE, Math.floor(tile / tilesAcross) * TILE];
    const paths = (pathsOf[tile] ??= {});
    /** @type {Record<string, string>} */
    const outlines = Object.fromEntries(Object.keys(paths).map((layer) => [layer, ""]));
    for (let y = top; y < top + TILE && y <= height; y++) {
      for (let x = left; x < left + TILE && x <= width; x++) {
        const look = (/** @type {number} */ across, /** @type {number} */ down) =>
          x + across >= 0 && x + across < width ? (shown[(y + down) * width + x + across] ?? -1) : -1;
        const corner = `M${x} ${y}`;
        drawSquare(look, (layer, path) => (outlines[layer] = (outlines[layer] ?? "") + corner + path), x, y);
      }
    }
    for (const [layer, outline] of Object.entries(outlines)) {
      const drawn = (paths[layer] ??= { path: shape(layers[layer], "path"), outline: "" });
      if (drawn.outline !== outline) drawn.path.setAttribute("d", (drawn.outline = outline));
    }
  }

  return (/** @type {ArrayLike<number>} */ looks) => {
    const stale = new Set();
    for (let square = 0; square < looks.length; square++) {
      if (looks[square] === shown[square]) continue;
      for (const y of [-1, 1].map((down) => Math.max(0, Math.floor(square / width) + down))) {
        for (const x of [-1, 1].map((across) => Math.max(0, (square % width) + across))) {
          stale.add(Math.floor(y / TILE) * tilesAcross + Math.floor(x / TILE));
        }
      }
    }
    shown = looks;
    stale.forEach(redraw);
  };
}
