// The window on a board: it fits the board to the space, and pans and zooms it.
import { REPEATS, element, iconButton } from "../kit/elements.js";

/** Zooming stops when a square is this many pixels wide. */
const LARGEST_SQUARE = 110;
const ZOOM_STEP = 1.4;
/** Boards with more squares a side than this always show the zoom buttons. */
const LARGE_BOARD = 12;
const NOTHING_HELD = { x: 0, y: 0 };

export class Viewport {
  #zoom = 1;
  /** Movement that an edge has held back. It is made up when there is room, so the board stays under the fingers. */
  #heldBack = NOTHING_HELD;

  /** @param {import("../charts/chart.js").Chart} chart */
  constructor(chart) {
    this.chart = chart;
    this.holder = element("div.holder");
    this.holder.style.cssText = `--width:${chart.width};--height:${chart.height}`;
    this.window = element("div.window", this.holder);
    this.window.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.window.addEventListener("pointerdown", () => (this.#heldBack = NOTHING_HELD));
    const buttons = element(
      "div.zoom",
      { role: "group", "aria-label": "Zoom" },
      iconButton("minus", "Zoom out", () => this.step(-1), REPEATS),
      iconButton("fit", "Fit the board", () => this.fit()),
      iconButton("plus", "Zoom in", () => this.step(1), REPEATS),
    );
    this.element = element(
      "div.stage",
      { "data-large": Math.max(chart.width, chart.height) > LARGE_BOARD },
      this.window,
      buttons,
    );
  }

  /** @param {number} x @param {number} y */
  pan(x, y) {
    const { scrollLeft, scrollTop } = this.window;
    const wanted = { x: x + this.#heldBack.x, y: y + this.#heldBack.y };
    this.window.scrollBy(-wanted.x, -wanted.y);
    this.#heldBack = {
      x: wanted.x + this.window.scrollLeft - scrollLeft,
      y: wanted.y + this.window.scrollTop - scrollTop,
    };
  }

  /** Zooms about a point of the screen, which stays over the same square. @param {number} factor @param {number} x @param {number} y */
  zoom(factor, x, y) {
    const squares = this.holder.querySelector("[role=grid]") ?? this.holder;
    const before = squares.getBoundingClientRect();
    const most = Math.max(1, (LARGEST_SQUARE * this.chart.width * this.#zoom) / before.width);
    this.#zoom = Math.max(1, Math.min(most, this.#zoom * factor));
    this.holder.style.setProperty("--zoom", String(this.#zoom));
    this.element.classList.toggle("zoomed", this.zoomed);
    const after = squares.getBoundingClientRect();
    const scale = after.width / before.width;
    this.#heldBack = { x: this.#heldBack.x * scale, y: this.#heldBack.y * scale };
    this.pan(x - after.left - (x - before.left) * scale, y - after.top - (y - before.top) * scale);
  }

  /** @param {number} direction 1 for in, -1 for out. */
  step(direction) {
    const { left, top, width, height } = this.window.getBoundingClientRect();
    this.#heldBack = NOTHING_HELD;
    this.zoom(ZOOM_STEP ** direction, left + width / 2, top + height / 2);
  }

  fit() {
    this.zoom(0, 0, 0);
  }

  get zoomed() {
    return this.#zoom > 1;
  }

  /** A pinch on a trackpad arrives as a wheel with Ctrl held. @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.#heldBack = NOTHING_HELD;
    this.zoom(Math.exp(Math.max(-30, Math.min(30, -event.deltaY)) / 100), event.clientX, event.clientY);
  }
}
