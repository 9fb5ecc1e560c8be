// One chart: its replay, what was found and proved, and the way to its neighbours.
import { readLink } from "../../player/web/charts/links.js";
import { pacePanel } from "../../player/web/frames/pace-panel.js";
import { element } from "../../player/web/kit/elements.js";
import { keyName } from "../../player/web/kit/keys.js";
import { snippetFields } from "../../player/web/kit/snippet.js";
import { address, chartAddress } from "./address.js";
import { figures, findingCard } from "./cards.js";
import { INDEX, detailsOf } from "./data.js";
import { decide, decisionButtons } from "./decisions.js";
import { factList, find } from "./elements.js";
import { linkNeighbours } from "./neighbours.js";
import { clear } from "./pictures.js";
import { playPanel } from "./play-panel.js";
import { Replay } from "./replay.js";

const view = find("#chart");
/** What each key does on the chart now open. @type {Map<string, () => void>} */
let keys = new Map();

/** @param {string} id @param {URLSearchParams} query @returns {string} The page's title. */
export function showChart(id, query) {
  clear(view);
  keys = new Map();
  const listing = INDEX.charts.find((chart) => chart.id === id);
  if (!listing) {
    const back = element("a", { href: address("charts") }, "See all the charts.");
    view.append(element("h1", {}, "No such chart"), element("p", {}, `This report has no chart “${id}”. `, back));
    return "No such chart";
  }
  view.append(/** @type {HTMLTemplateElement} */ (find("#chart-template")).content.cloneNode(true));
  const [details, { chart }] = [detailsOf(listing), readLink(listing.fingerprint)];
  const sheetQuery = new URLSearchParams([...query].filter(([name]) => name !== "step"));

  find("h1", view).textContent = listing.name ?? listing.id;
  find(".where", view).textContent = details.where + (listing.name ? ` · ${listing.id}` : "");
  find(".where", view).before(figures(listing));
  if (listing.author) find(".words", view).append(element("p.byline", {}, "By ", element("bdi", {}, listing.author)));
  find(".words", view).append(...details.note.map((text) => element("p", { dir: "auto" }, text)));
  find(".embedding", view).append(snippetFields(listing, new URL(INDEX.player, location.href).href));
  find(".actions", view).prepend(decisionButtons(listing));
  find(".play-here", view).setAttribute("href", INDEX.player + chartAddress(listing));
  find(".play-outside", view).setAttribute("href", details.link);
  find(".paced", view).append(pacePanel(chart, details.pace));
  find(".proved", view).append(factList(details.proved));
  find(".measured", view).append(factList(details.figures));
  const findings = INDEX.findings.filter((finding) => finding.chart === listing.number);
  find(".notices", view).append(
    ...findings.map(({ title, text }) => element("p.caution", {}, element("b", {}, `${title}. `), text)),
  );
  fillSection(".compared", findings.filter(({ beside }) => beside).map(findingCard));
  fillSection(".played", details.play ? playPanel(listing, chart, details, details.play) : []);
  linkNeighbours(view, listing, sheetQuery);

  const replay = new Replay(find(".replay", view), chart, details, (key) =>
    history.replaceState(null, "", chartAddress(listing, [...sheetQuery, ["step", key]])),
  );
  replay.open(query.get("step"));
  keys = new Map([
    ["arrowleft", () => replay.move(-1)],
    ["arrowright", () => replay.move(1)],
    ["home", () => replay.move(-Infinity)],
    ["end", () => replay.move(Infinity)],
    ["p", () => find(".previous", view).click()],
    ["n", () => find(".next", view).click()],
    ["s", () => decide(listing, "starred")],
    ["x", () => decide(listing, "rejected")],
  ]);
  return listing.name ?? listing.id;
}

/** A section with nothing to show is left out. @param {string} selector @param {HTMLElement[]} content */
function fillSection(selector, content) {
  const section = find(selector, view);
  if (content.length) section.lastElementChild?.append(...content);
  else section.remove();
}

export function startChartKeys() {
  document.addEventListener("keydown", (event) => {
    const action = keys.get(keyName(event));
    const isTyping = event.target instanceof Element && event.target.matches(".snippet :is(input, textarea)");
    if (!action || isTyping || view.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}
