// Every dot in a plot is a chart: pointing near one shows it, and a click opens it.
import { drawAllPictures, picture } from "../../player/web/board/small-board.js";
import { chartAddress } from "./address.js";
import { preview } from "./sheets/cards.js";
import { chartOf, listingAt } from "./data.js";
import { find, findAll } from "./elements.js";

const REACH = 16;
const tip = find("#tip");

/** @param {Element} plot @param {MouseEvent} event */
function nearestDot(plot, { clientX, clientY }) {
  const { left, top } = plot.getBoundingClientRect();
  let [nearest, least] = [/** @type {SVGCircleElement | null} */ (null), REACH];
  for (const dot of plot.querySelectorAll("circle")) {
    const distance = Math.hypot(left + dot.cx.baseVal.value - clientX, top + dot.cy.baseVal.value - clientY);
    if (distance < least) [nearest, least] = [dot, distance];
  }
  return nearest;
}

/** @param {SVGCircleElement | null} dot */
function pointAt(dot) {
  if (dot?.matches(".pointed")) return;
  document.querySelector(".pointed")?.classList.remove("pointed");
  tip.hidden = !dot;
  if (!dot) return;
  dot.classList.add("pointed");
  const chart = listingAt(Number(dot.dataset.chart));
  tip.replaceChildren(preview(chart, chartAddress(chart), picture(chartOf(chart), "Clues")));
  drawAllPictures(tip);
  const { x, y } = dot.getBoundingClientRect();
  tip.style.left = `${x + tip.offsetWidth + 32 < innerWidth ? x + 24 : x - tip.offsetWidth - 16}px`;
  tip.style.top = `${Math.max(8, Math.min(y + 16, innerHeight - tip.offsetHeight - 8))}px`;
}

export function startDots() {
  for (const plot of findAll("svg.dots")) {
    plot.onpointermove = (event) => pointAt(event.pointerType === "mouse" ? nearestDot(plot, event) : null);
    plot.onpointerleave = () => pointAt(null);
    plot.onclick = (event) => {
      const dot = nearestDot(plot, event);
      pointAt(null);
      if (dot) location.hash = chartAddress(listingAt(Number(dot.dataset.chart)));
    };
  }
}
