// Small boards for the help and the atlas.
import { Board } from "../board/board.js";
import { drawnChart } from "../charts/chart.js";
import { element } from "../kit/elements.js";

/**
 * @param {import("../genres/index.js").Genre} genre
 * @param {string} picture As `drawnChart` reads it.
 * @param {Partial<import("../board/board.js").View>} [view]
 */
export function illustration(genre, picture, view) {
  const { chart, marks } = drawnChart(genre.name, picture);
  const holder = element("span.illustration", { "aria-hidden": true });
  holder.style.setProperty("--width", String(chart.width));
  new Board(holder).show({ chart, marks, ...view });
  // A picture is no grid, to a screen reader or to anything else that looks for the board.
  for (const part of holder.querySelectorAll("[role]")) {
    for (const name of ["role", "aria-label", "aria-readonly"]) part.removeAttribute(name);
  }
  return holder;
}
