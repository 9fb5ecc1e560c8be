// A chart on a sheet, and a finding with its charts side by side.
import { differences } from "../../player/web/charts/chart.js";
import { readLink } from "../../player/web/charts/links.js";
import { solveFrames } from "../../player/web/frames/frames.js";
import { paceLine } from "../../player/web/frames/pace-panel.js";
import { element } from "../../player/web/kit/elements.js";
import { chartAddress } from "./address.js";
import { detailsOf, listingAt } from "./data.js";
import { decisionButtons } from "./decisions.js";
import { gradeLabel } from "./elements.js";
import { findingAddress } from "./neighbours.js";
import { picture } from "./pictures.js";

/** @typedef {import("./data.js").Listing} Listing */

/** @param {Listing} chart */
export const figures = (chart) =>
  element(
    "span.figures",
    {},
    gradeLabel(chart.grade),
    element("span", {}, chart.size.replace("x", "×")),
    element("span", {}, `effort ${chart.effort.toFixed(1)}`),
  );

/** @param {Listing} chart @param {string} href @param {HTMLElement} drawing */
export const preview = (chart, href, drawing) =>
  element(
    "a.preview",
    { href },
    element("div.mount", {}, drawing),
    chart.name && element("b.name", { dir: "auto" }, chart.name),
    chart.author && element("span.author", {}, "By ", element("bdi", {}, chart.author)),
    element("span.id", {}, chart.id),
    figures(chart),
  );

/** @param {Listing} chart @param {URLSearchParams} query The sheet's, which the chart's page steps through. */
export function chartCard(chart, query) {
  const answers = Boolean(query.get("answers"));
  const drawing = picture(chart.fingerprint, answers ? "Answer" : "Clues", { marks: answers ? chart.answer : null });
  return element(
    "li.card",
    { "data-id": chart.id },
    preview(chart, chartAddress(chart, query), drawing),
    paceLine(chart),
    element("p.flags", {}, ...chart.findings.map((kind) => element("span.flag", {}, kind.replaceAll("-", " ")))),
    decisionButtons(chart),
  );
}

/** @param {import("./data.js").Finding} finding */
export function findingCard(finding) {
  const { kind, title, text, step, beside, compareAnswers } = finding;
  const chart = listingAt(finding.chart);
  const differs = compareAnswers && beside ? differences(beside.answer, chart.answer) : [];

  /** @param {Listing} listing @param {{fingerprint: string, answer: string}} shown */
  function side(listing, { fingerprint, answer }) {
    const drawing = picture(fingerprint, "Answer", { marks: answer, highlights: { differs } });
    const foot =
      listing !== chart && kind === "out-of-place" ? element("small", {}, "For comparison") : decisionButtons(listing);
    return element("div.side", {}, preview(listing, findingAddress(finding, listing.number), drawing), foot);
  }

  return element(
    "li.finding",
    { "data-id": chart.id },
    element("p", {}, element("b", {}, `${title}. `), text),
    element(
      "div.pair",
      {},
      side(chart, chart),
      beside ? side(listingAt(beside.chart), beside) : stepFigure(chart, step),
    ),
  );
}

/** The board at a step, or else its clues. @param {Listing} chart @param {number | null} step */
function stepFigure(chart, step) {
  const frame = step
    ? solveFrames(readLink(chart.fingerprint).chart, detailsOf(chart).steps).find(({ key }) => key === String(step))
    : null;
  const label = frame ? `Step ${step}` : "The clues";
  const drawing = picture(chart.fingerprint, label, frame?.view);
  return element("figure", {}, element("div.mount", {}, drawing), element("figcaption", {}, label));
}
