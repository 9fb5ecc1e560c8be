// What playtesters did with one chart: figures, comments, and where they stalled beside the step that they needed.
import { solveFrames } from "../../player/web/frames/frames.js";
import { element } from "../../player/web/kit/elements.js";
import { factList } from "./elements.js";
import { picture } from "./pictures.js";

/**
 * @param {import("./data.js").Listing} listing
 * @param {import("../../player/web/charts/chart.js").Chart} chart
 * @param {import("./data.js").Solve} solve
 * @param {import("./data.js").Play} play
 */
export function playPanel(listing, chart, solve, { facts, caution, comments, stalled, wrong, needed }) {
  /** @param {string} title @param {string} caption @param {import("../../player/web/board/board.js").View} view */
  const figure = (title, caption, view) =>
    element(
      "figure",
      {},
      element("h3", {}, title),
      picture(listing.fingerprint, title, { coordinates: true, ...view }),
      element("figcaption", {}, caption),
    );

  /** @param {string} title @param {number[]} amounts @param {(most: number) => string} scale @param {string} none */
  function heatMap(title, amounts, scale, none) {
    const most = Math.max(...amounts);
    return figure(title, most ? scale(most) : none, { heat: amounts.map((amount) => amount / (most || 1)) });
  }

  const frames = needed.length ? solveFrames(chart, solve.steps) : [];
  const neededSteps = needed.flatMap(({ step, text }) => {
    const frame = frames.find(({ key }) => key === String(step));
    if (!frame) return [];
    return [figure(`They needed step ${step}`, `${text} ${frame.step?.text}`, frame.view)];
  });

  return [
    caution && element("p.caution", {}, caution),
    factList(facts),
    element(
      "div.heat-maps",
      {},
      heatMap(
        "Where they stalled",
        stalled,
        (most) => `Long pauses, on the square marked next. The reddest had ${Math.round(most)} s.`,
        "Nobody paused for long.",
      ),
      heatMap(
        "Where they went wrong",
        wrong,
        (most) => `Marks against the answer. The reddest had them in ${most} of the attempts.`,
        "Nobody marked a square wrongly.",
      ),
      ...neededSteps,
    ),
    comments.length > 0 && element("h3", {}, "Comments"),
    ...comments.map((comment) => element("blockquote", { dir: "auto" }, comment)),
  ].filter((part) => part instanceof HTMLElement);
}
