// Small boards, each drawn only once it is about to be seen.
import { Board } from "../../player/web/board/board.js";
import { readLink } from "../../player/web/charts/links.js";
import { solveFrames } from "../../player/web/frames/frames.js";
import { element } from "../../player/web/kit/elements.js";
import { solveOf } from "./data.js";
import { findAll } from "./elements.js";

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

/** @param {string} fingerprint @param {string} label @param {import("../../player/web/board/board.js").View} [view] */
export function picture(fingerprint, label, view = {}) {
  const { chart } = readLink(fingerprint);
  const holder = shapeFor(element("div.picture", { role: "img", "aria-label": label }), chart);
  undrawn.set(holder, () => {
    const board = new Board(holder);
    board.element.setAttribute("aria-hidden", "true");
    board.show({ chart, ...view });
  });
  watcher.observe(holder);
  return holder;
}

/** @param {import("./data.js").Listing} listing @param {number} step */
export const viewAtStep = (listing, step) =>
  solveFrames(readLink(listing.fingerprint).chart, solveOf(listing).steps).find(({ key }) => key === `${step}`)?.view;

/** @param {ParentNode} parent */
export const drawAllPictures = (parent) => findAll(".picture", parent).forEach(draw);

/** Empties an element, and lets go of the pictures in it that were never drawn. @param {Element} parent */
export function clear(parent) {
  for (const holder of findAll(".picture", parent)) watcher.unobserve(holder);
  parent.replaceChildren();
}
