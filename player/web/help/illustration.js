// Small boards for the help and the atlas.
import { Board } from "../board/board.js";
import { drawnChart } from "../charts/chart.js";
import { element } from "../kit/elements.js";

/**
 * @param {import("../genres/index.js").Genre} genre
 * @param {string} picture As `drawnChart` reads it.
 * @param {(chart: import("../charts/chart.js").Chart, marks: string) => import("../board/board.js").View["highlights"]} [highlight]
 */
export function illustration(genre, picture, highlight) {
  const { chart, marks } = drawnChart(genre.name, picture);
  const holder = element("span.illustration", { "aria-hidden": true });
  holder.style.setProperty("--width", String(chart.width));
  const board = new Board(holder);
  board.show({ chart, marks, highlights: highlight?.(chart, marks) });
  hideGrid(holder);
  return holder;
}

/** A picture is no grid, to a screen reader or to anything else that looks for the board. @param {Element} holder */
export function hideGrid(holder) {
  for (const part of holder.querySelectorAll("[role]")) {
    for (const name of ["role", "aria-label", "aria-readonly"]) part.removeAttribute(name);
  }
}
