// One chart's page: adds its replay, buttons and pictures to what templates/chart.html wrote.
import { picture } from "../../../player/web/board/small-board.js";
import { pacePanel } from "../../../player/web/frames/pace-panel.js";
import { keyName } from "../../../player/web/kit/keys.js";
import { snippetFields } from "../../../player/web/kit/snippet.js";
import { chartAddress } from "../address.js";
import { decisionButtons } from "../curation/buttons.js";
import { INDEX, chartOf, pageOf, solveOf, viewAtStep } from "../data.js";
import { find, findAll } from "../elements.js";
import { figures, findingCard } from "../sheets/cards.js";
import { linkNeighbours } from "./neighbours.js";
import { startReplay } from "./replay.js";

const view = find("#chart");

/** @param {import("../data.js").Listing} listing @param {URLSearchParams} query */
export function showChart(listing, query) {
  const [{ steps, pace }, chart] = [solveOf(listing), chartOf(listing)];
  const sheetQuery = new URLSearchParams([...query].filter(([name]) => name !== "step"));
  const compared = INDEX.findings.filter((finding) => finding.chart === listing.number && finding.beside);

  view.innerHTML = pageOf(listing);
  find(".where", view).before(figures(listing));
  find(".actions", view).prepend(decisionButtons(listing));
  find(".paced", view).append(pacePanel(chart, pace));
  find(".embedding", view).append(snippetFields(listing, new URL(INDEX.player, location.href).href));
  view.querySelector(".compared ul")?.append(...compared.map(findingCard));
  for (const figure of findAll(".heat-maps figure", view)) {
    const [{ heat, step }, title] = [figure.dataset, find("h3", figure)];
    const shown = heat ? { heat: JSON.parse(heat) } : viewAtStep(listing, Number(step));
    title.after(picture(chart, title.innerText, { coordinates: true, ...shown }));
  }
  linkNeighbours(view, listing, sheetQuery);
  startReplay(find(".replay", view), chart, steps, query.get("step"), (key) =>
    history.replaceState(null, "", chartAddress(listing, [...sheetQuery, ["step", key]])),
  );
}

/** A key presses the first control that names it. @param {KeyboardEvent} event */
export function pressChartKey(event) {
  const control = findAll("[data-key]", view).find(({ dataset }) => dataset.key === keyName(event));
  const isTyping = event.target instanceof Element && event.target.matches(".snippet :is(input, textarea)");
  if (!control || isTyping || view.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  control.click();
}
