// One chart's page: adds its replay, buttons and pictures to what templates/chart.html wrote.
import { picture } from "../../../player/web/board/small-board.js";
import { pacePanel } from "../../../player/web/frames/pace-panel.js";
import { element } from "../../../player/web/kit/elements.js";
import { keyName } from "../../../player/web/kit/keys.js";
import { snippetFields } from "../../../player/web/kit/snippet.js";
import { address, chartAddress } from "../address.js";
import { decide, decisionButtons } from "../curation/buttons.js";
import { INDEX, chartOf, pageOf, solveOf, viewAtStep } from "../data.js";
import { find, findAll } from "../elements.js";
import { figures, findingCard } from "../sheets/cards.js";
import { linkNeighbours } from "./neighbours.js";
import { startReplay } from "./replay.js";

const view = find("#chart");
/** What each key does on the chart now open. @type {Map<string, () => void>} */
let keys = new Map();

/** @param {string} id @param {URLSearchParams} query @returns {string} The page's title. */
export function showChart(id, query) {
  keys = new Map();
  const listing = INDEX.charts.find((chart) => chart.id === id);
  if (!listing) {
    const back = element("a", { href: address("charts") }, "See all the charts.");
    view.replaceChildren(
      element("h1", {}, "No such chart"),
      element("p", {}, `This report has no chart “${id}”. `, back),
    );
    return "No such chart";
  }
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

  const move = startReplay(find(".replay", view), chart, steps, query.get("step"), (key) =>
    history.replaceState(null, "", chartAddress(listing, [...sheetQuery, ["step", key]])),
  );
  keys = new Map([
    ["arrowleft", () => move(-1)],
    ["arrowright", () => move(1)],
    ["home", () => move(-Infinity)],
    ["end", () => move(Infinity)],
    ["p", () => find(".previous", view).click()],
    ["n", () => find(".next", view).click()],
    ["s", () => decide(listing, "starred")],
    ["x", () => decide(listing, "rejected")],
  ]);
  return listing.name ?? listing.id;
}

/** @param {KeyboardEvent} event */
export function pressChartKey(event) {
  const action = keys.get(keyName(event));
  const isTyping = event.target instanceof Element && event.target.matches(".snippet :is(input, textarea)");
  if (!action || isTyping || view.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}
