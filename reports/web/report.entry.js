// Shows the view that the address names.
import { drawAllPictures } from "../../player/web/board/small-board.js";
import { guardPresses } from "../../player/web/kit/presses.js";
import { readAddress } from "./address.js";
import { pressChartKey, showChart } from "./chart/page.js";
import { showCuration, startCuration } from "./curation/page.js";
import { INDEX } from "./data.js";
import { startDots } from "./dots.js";
import { find, findAll } from "./elements.js";
import { showFindings } from "./findings.js";
import { completeSheet, showSheet, startSheets } from "./sheets/page.js";

const TITLE = document.title;
const views = findAll("main > .view");
/** How far down each address was left. @type {Map<string, number>} */
const places = new Map();

function showAddress() {
  const { view, id, query } = readAddress(location.hash);
  const chart = view === "chart" ? INDEX.charts.find((each) => each.id === id) : undefined;
  const shown = views.find((each) => each.id === (view === "chart" && !chart ? "no-chart" : view)) ?? views[0];
  for (const each of views) each.hidden = each !== shown;
  document.body.dataset.view = shown.id;
  if (chart) showChart(chart, query);
  if (shown.id === "first") showFindings();
  if (shown.id === "charts") showSheet(query);
  if (shown.id === "curation") showCuration();
  document.title = [chart?.name ?? chart?.id ?? shown.dataset.title, TITLE].filter(Boolean).join(" · ");
  for (const tab of findAll("#tabs a"))
    tab.setAttribute("aria-current", tab.dataset.views?.split(" ").includes(shown.id) ? "page" : "false");
  const section = document.getElementById(query.get("at") ?? "");
  if (section) section.scrollIntoView();
  else scrollTo(0, shown.id === "chart" ? 0 : (places.get(location.hash) ?? 0));
  return section ?? shown;
}

/** The charts' steps are most of the page and come last, so only the views that show steps wait for them. @param {() => void} show */
function whenLoadedEnough(show) {
  const showsSteps = ["chart", "first"].includes(readAddress(location.hash).view);
  if (showsSteps && document.readyState === "loading") addEventListener("DOMContentLoaded", show);
  else show();
}

history.scrollRestoration = "manual";
addEventListener("hashchange", ({ oldURL }) => {
  places.set(new URL(oldURL).hash, scrollY);
  whenLoadedEnough(() => {
    const target = showAddress();
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
  });
});

addEventListener("beforeprint", () => {
  if (document.body.dataset.view === "charts") completeSheet();
  if (document.body.dataset.view === "overview") showFindings();
  drawAllPictures(find(document.body.dataset.view === "overview" ? "#first" : `#${document.body.dataset.view}`));
});

guardPresses();
document.addEventListener("keydown", pressChartKey);
startCuration();
startSheets();
startDots();
whenLoadedEnough(showAddress);
