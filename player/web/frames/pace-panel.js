// A chart's design, pace and flow, in words and as a picture of the solve's order. Styled by reports/web/style/pace.css.
import { counted, rowAndColumn, spokenList } from "../charts/chart.js";
import { drawing, element, shape } from "../kit/elements.js";
/** @import {Chart} from "../charts/chart.js" */
/** @import {Pace} from "./pace.js" */

/** For a card. @param {import("./pace.js").Paced} pace */
export const paceLine = ({ design, leading, ideaPercent, jumpRate }) =>
  element(
    "span.pace-line",
    element("span.design", design),
    leading.length > 0 && element("span.leading", { title: "Leading idea" }, leading.join(", ")),
    ideaPercent !== null && element("span", { title: "Blanks decided before the idea" }, `idea ${ideaPercent}%`),
    element("span", { title: "Jumps in 100 marks" }, `jumps ${jumpRate}`),
  );

/** @param {Chart} chart @param {Pace} pace */
export function pacePanel(chart, pace) {
  const { design, motif, symmetry, leading, idea, ideaPercent, flow, jumpRate, landings, opened } = pace;
  const values = [...new Set(chart.clues.filter((clue) => typeof clue === "number"))].sort((a, b) => a - b);
  const unknowns = chart.clues.filter((clue) => clue === "?").length;
  const whatIfs = `${opened.length}, opening ${spokenList(opened.map(String))} square${`${opened}` === "1" ? "" : "s"}`;
  /** @param {string} label @param {string} sign @param {string} value */
  const row = (label, sign, value) => [element("dt", { "data-sign": sign }, label), element("dd", value)];
  const facts = element(
    "dl",
    row("Design", "", design),
    motif && row("Motif", "", motif),
    symmetry && row("Symmetry", "", symmetry),
    row("Values", "", [values.join(", "), unknowns && `? × ${unknowns}`].filter(Boolean).join(" and ")),
    leading.length > 0 && row("Leading idea", "", spokenList(leading)),
    idea ? row("Idea", "◆", `${idea}, after ${ideaPercent}% of the blanks`) : row("Idea", "", "none: all is easy"),
    opened.length > 0 && row("What-ifs", "○", whatIfs),
    row("Flow", "→", `${flow}: ${counted(landings.length, "jump")}, or ${jumpRate} in 100 marks`),
  );
  const label = "The order of the solve: squares shaded from first to last, with its jumps drawn";
  const picture = element("div", { role: "img", "aria-label": label }, orderPicture(chart, pace));
  const scale = element("figcaption", "first", element("i"), "last");
  return element("div.pace", element("figure", picture, scale), facts);
}

/** @param {Chart} chart @param {Pace} pace */
function orderPicture(chart, { marks, landings, beforeIdea, opened }) {
  const svg = drawing("", `0 0 ${chart.width} ${chart.height}`);
  const centre = (/** @type {number} */ square) => {
    const [row, column] = rowAndColumn(chart, square);
    return [column + 0.5, row + 0.5];
  };
  marks.forEach((square, place) => {
    const [y, x] = rowAndColumn(chart, square);
    shape(svg, "rect", { x, y, width: 1, height: 1, style: `--late:${Math.round((100 * place) / marks.length)}%` });
  });
  chart.clues.forEach((clue, square) => {
    if (clue !== null)
      shape(svg, "text", { transform: `translate(${centre(square)}) scale(.05)` }).textContent = String(clue);
  });
  const arrows = landings.map((place) => arrow(centre(marks[place - 1]), centre(marks[place]))).join("");
  for (const name of ["halo", "jump"]) shape(svg, "path", { class: name, d: arrows });
  let start = marks.length;
  for (const count of opened.toReversed()) {
    const [cx, cy] = centre(marks[(start -= count)]);
    shape(svg, "circle", { cx, cy, r: 0.36 });
  }
  if (beforeIdea !== null && beforeIdea < marks.length)
    shape(svg, "path", { class: "idea-mark", d: `M${centre(marks[beforeIdea])}m0-.3l.3.3-.3.3-.3-.3z` });
  return svg;
}

/** @param {number[]} from @param {number[]} to */
function arrow([x0, y0], [x, y]) {
  const back = Math.atan2(y0 - y, x0 - x);
  const barb = (/** @type {number} */ turn) => [x + 0.4 * Math.cos(back + turn), y + 0.4 * Math.sin(back + turn)];
  return `M${x0} ${y0}L${x} ${y}M${barb(0.45)}L${x} ${y}L${barb(-0.45)}`;
}
