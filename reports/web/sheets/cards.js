// A chart on a sheet, and a finding with its charts side by side.
import { picture } from "../../../player/web/board/small-board.js";
import { differences } from "../../../player/web/charts/chart.js";
import { paceLine } from "../../../player/web/frames/pace-panel.js";
import { element } from "../../../player/web/kit/elements.js";
import { chartAddress } from "../address.js";
import { findingAddress } from "../chart/neighbours.js";
import { decisionButtons } from "../curation/buttons.js";
import { chartOf, listingAt, viewAtStep } from "../data.js";
import { gradeLabel } from "../elements.js";

/** @import {Finding, Listing} from "../data.js" */

/** @param {Listing} chart */
export function figures({ grade, size, effort }) {
  const parts = [size.replace("x", "×"), `effort ${effort.toFixed(1)}`].map((text) => element("span", {}, text));
  return element("span.figures", {}, gradeLabel(grade), parts);
}

/** @param {Listing} chart @param {string} href @param {HTMLElement} drawing */
export const preview = (chart, href, drawing) =>
  element("a.preview", { href }, [
    element("div.mount", {}, drawing),
    chart.name && element("b.name", { dir: "auto" }, chart.name),
    chart.author && element("span.author", {}, "By ", element("bdi", {}, chart.author)),
    element("span.id", {}, chart.id),
    figures(chart),
  ]);

/** @param {Listing} chart @param {URLSearchParams} query The sheet's, which the chart's page steps through. */
export function chartCard(chart, query) {
  const answers = Boolean(query.get("answers"));
  const drawing = picture(chartOf(chart), answers ? "Answer" : "Clues", { marks: answers ? chart.answer : null });
  const flags = chart.findings.map((kind) => element("span.flag", {}, kind.replaceAll("-", " ")));
  const link = preview(chart, chartAddress(chart, query), drawing);
  const parts = [link, paceLine(chart), element("p.flags", {}, flags), decisionButtons(chart)];
  return element("li.card", { "data-id": chart.id }, parts);
}

/** @param {Finding} finding */
export function findingCard(finding) {
  const { kind, title, text, step, beside } = finding;
  const chart = listingAt(finding.chart);
  const differs = kind === "alike" && beside ? differences(beside.answer, chart.answer) : [];

  /** @param {Listing} listing @param {{fingerprint: string, answer: string}} shown */
  function side(listing, shown) {
    const drawing = picture(chartOf(shown), "Answer", { marks: shown.answer, highlights: { differs } });
    const foot =
      listing !== chart && kind === "out-of-place" ? element("small", {}, "For comparison") : decisionButtons(listing);
    return element("div.side", {}, preview(listing, findingAddress(finding, listing.number), drawing), foot);
  }

  const second = beside ? side(listingAt(beside.chart), beside) : stepFigure(chart, step);
  const words = element("p", {}, element("b", {}, `${title}. `), text);
  return element("li.finding", { "data-id": chart.id }, words, element("div.pair", {}, side(chart, chart), second));
}

/** The board at a step, or else its clues. @param {Listing} chart @param {number | null} step */
function stepFigure(chart, step) {
  const label = step ? `Step ${step}` : "The clues";
  const drawing = picture(chartOf(chart), label, step ? viewAtStep(chart, step) : {});
  return element("figure", {}, element("div.mount", {}, drawing), element("figcaption", {}, label));
}
