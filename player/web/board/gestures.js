// Turns the movements of a mouse, fingers or a pen into commands. It needs no page.
/** @import {BoardCommand} from "./board.js" */

/**
 * @typedef {Pick<PointerEvent, "pointerId" | "pointerType" | "button" | "buttons" | "clientX" | "clientY">} Pointer
 * @typedef {{left: number, top: number, side: number, width: number, height: number}} Layout `side` is in pixels.
 * @typedef {{x: number, y: number}} Point
 */

/** How many pixels a pointer may shake before a tap becomes a drag. @type {Record<string, number>} */
const SLOP = { touch: 12, pen: 8, mouse: 5 };
/** How far, in squares, a drag must go past a side to leave a square, so that one along a line stays in its row. */
const STICK = 0.15;

export class Gestures {
  /** Whether a drag moves the board instead of marking it. */
  panning = false;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {{from: Point, row: number, column: number, secondary: boolean, pressed: boolean, moved: boolean} | null} */
  #stroke = null;
  #movingBoard = false;
  /** The mouse or pen that is down, by the button that it began with. @type {{buttons: number} | null} */
  #held = null;

  /** @param {() => Layout} layout @param {(command: BoardCommand) => void} send */
  constructor(layout, send) {
    this.layout = layout;
    this.send = send;
  }

  /** @param {Pointer} pointer */
  down({ pointerId, pointerType, button, buttons, clientX: x, clientY: y }) {
    // Only fingers work together. A touch beside a pen is the palm, whichever came down first.
    if (pointerType !== "touch") this.cancel();
    else if (this.#held && this.active) return;
    this.#held = pointerType === "touch" ? null : { buttons };
    this.#pointers.set(pointerId, { x, y });
    this.#movingBoard = this.#pointers.size > 1 || this.panning || button === 1;
    if (this.#movingBoard) return this.#cancelStroke();
    const { left, top, side, width, height } = this.layout();
    const [row, column] = [Math.floor((y - top) / side), Math.floor((x - left) / side)];
    if (row < 0 || row >= height || column < 0 || column >= width) return;
    this.#stroke = { from: { x, y }, row, column, secondary: button === 2, pressed: false, moved: false };
    // A finger may be the first of a pinch, so it marks nothing until it moves or lifts.
    if (pointerType !== "touch") this.#press();
  }

  /** @param {Pointer} pointer */
  move(pointer) {
    // A mouse is not "up" until all its buttons are, and that may happen where the board never hears of it.
    if (this.#held?.buttons && !(pointer.buttons & this.#held.buttons)) this.#lift(pointer);
    else this.#follow(pointer);
  }

  /** @param {Pointer} pointer */
  up(pointer) {
    this.#follow(pointer);
    this.#lift(pointer);
  }

  /** The browser has taken a pointer away, as it does when it recognises a palm. @param {Pointer} pointer */
  lose({ pointerId }) {
    if (this.#pointers.has(pointerId)) this.cancel();
  }

  /** @param {Pointer} pointer */
  #follow({ pointerId, pointerType, clientX: x, clientY: y }) {
    const before = this.#pointers.get(pointerId);
    if (!before) return;
    this.#pointers.set(pointerId, { x, y });
    if (this.#movingBoard) return this.#moveBoard(pointerId, before, { x, y });
    const stroke = this.#stroke;
    if (!stroke) return;
    stroke.moved ||= Math.hypot(x - stroke.from.x, y - stroke.from.y) > (SLOP[pointerType] ?? SLOP.mouse);
    if (!stroke.moved) return;
    this.#press();
    this.#dragTo({ x, y });
  }

  /** @param {Pointer} pointer */
  #lift({ pointerId }) {
    if (!this.#pointers.delete(pointerId) || !this.#stroke) return;
    this.#press();
    this.#stroke = null;
    this.send({ type: "release" });
  }

  /** Abandons whatever is in progress, and says whether anything was. */
  cancel() {
    const { active } = this;
    this.#pointers.clear();
    this.#cancelStroke();
    return active;
  }

  get active() {
    return this.#pointers.size > 0;
  }

  #cancelStroke() {
    const pressed = this.#stroke?.pressed;
    this.#stroke = null;
    if (pressed) this.send({ type: "cancel" });
  }

  #press() {
    const stroke = this.#stroke;
    if (!stroke || stroke.pressed) return;
    stroke.pressed = true;
    this.send({ type: "press", square: stroke.row * this.layout().width + stroke.column, secondary: stroke.secondary });
  }

  /** Walks side by side to the square under the pointer, so that a fast drag skips none. @param {Point} point */
  #dragTo({ x, y }) {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { left, top, side, width, height } = this.layout();
    /** @param {number} position @param {number} current */
    const distance = (position, current) =>
      Math.abs(position - current - 0.5) > 0.5 + STICK ? Math.floor(position) - current : 0;
    const [down, across] = [distance((y - top) / side, stroke.row), distance((x - left) / side, stroke.column)];
    const [rows, columns] = [Math.abs(down), Math.abs(across)];
    for (let row = 0, column = 0; row < rows || column < columns;) {
      if ((column + 0.5) * rows < (row + 0.5) * columns) {
        column++;
        stroke.column += Math.sign(across);
      } else {
        row++;
        stroke.row += Math.sign(down);
      }
      if (stroke.row >= 0 && stroke.row < height && stroke.column >= 0 && stroke.column < width) {
        this.send({ type: "drag", square: stroke.row * width + stroke.column });
      }
    }
  }

  /** @param {number} moved @param {Point} from @param {Point} to */
  #moveBoard(moved, from, to) {
    const other = [...this.#pointers].find(([id]) => id !== moved)?.[1];
    const share = other ? 0.5 : 1;
    this.send({ type: "pan", x: (to.x - from.x) * share, y: (to.y - from.y) * share });
    if (!other) return;
    const span = (/** @type {Point} */ point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    this.send({ type: "zoom", factor: span(to) / span(from), x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  }
}
