// Small boards for the report and the studio, each drawn only once it is about to be seen.
import { element } from "../kit/elements.js";
import { Board } from "./board.js";

/** @type {WeakMap<Element, () => void>} */
const undrawn = new WeakMap();

const watcher = new IntersectionObserver(
  (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && draw(target)),
  { rootMargin: "150px" },
);

/** @param {Element} holder */
function draw(holder) {
  undrawn.get(holder)?.();
  undrawn.delete(holder);
  watcher.unobserve(holder);
}

/** The styles size a board by these. @param {HTMLElement} holder @param {{width: number, height: number}} chart */
export function shapeFor(holder, { width, height }) {
  holder.style.setProperty("--aspect", String(width / height));
  holder.style.setProperty("--across", String(width));
  return holder;
}

/**
 * Without a label, it is hidden from screen readers.
 * @param {import("../charts/chart.js").Chart} chart @param {string} label
 * @param {Partial<import("./board.js").View>} [view]
 */
export function picture(chart, label, view = {}) {
  const holder = shapeFor(element("div.picture", label ? { role: "img", "aria-label": label } : {}), chart);
  undrawn.set(holder, () => {
    const board = new Board(holder);
    board.element.setAttribute("aria-hidden", "true");
    board.show({ chart, ...view });
  });
  watcher.observe(holder);
  return holder;
}

/** @param {ParentNode} parent */
export const drawAllPictures = (parent) => parent.querySelectorAll(".picture").forEach(draw);
