/**
 * The board: a chart and its marks, drawn and labelled for screen readers. It changes no mark itself.
 *
 *     // and import player/web/board/board.css from your CSS entry
 *     import { Board } from "../../player/web/board/board.js";
 *     import { readLink } from "../../player/web/charts/links.js";     (also `link` and `fingerprint`)
 *
 *     const board = new Board(host, { label: "Step 3", onCommand });   // without onCommand it is read-only
 *     board.show({ chart: readLink(text).chart, marks: answerRows, coordinates: true });
 *     board.show({ chart, ...frame.view });                            // a step, from frames/frames.js
 *
 * `show` takes the whole view, and redraws what differs. Another chart of the same size keeps the cursor and the focus.
 *
 * - A chart is `{genre, width, height, clues}`, with one clue a square in reading order: a number, "?" or null.
 * - Marks are one string or a list of rows: `#` filled, `.` empty, `-` blank. Clues are always filled.
 * - Wherever a square is passed in, it may be an index in reading order or a [row, column]. Commands give the index;
 *   charts/chart.js converts and names squares. `genreOf(chart).rules` in genres/index.js finds broken rules.
 * - The board fills the width of its host, and its height follows.
 * - It follows the system's light or dark theme, unless an ancestor has `data-theme` of `light`, `dark` or `contrast`.
 *   The colours of the roles are the custom properties `--board-reason`, `--board-decided` and so on, for legends.
 *
 * Commands (see BoardCommand): a tap or drag is `press`, a `drag` for each square entered, then `release` or `cancel`.
 * Enter and Space send `use`; Delete and Backspace, `erase`. The arrows move `board.cursor` and send `cursor`. Two
 * fingers, the middle button or `panning` send `pan` and `zoom`, which the host may ignore. Other keys bubble up.
 *
 * @typedef {keyof typeof import("./picture.js").ROLES} Role
 *
 * @typedef {object} View
 * @property {Chart} chart
 * @property {string | readonly string[] | null} [marks] Null for the clues alone.
 * @property {boolean} [coordinates] Letters and numbers along the top and the left.
 * @property {Partial<Record<Role, readonly Place[]>> | null} [highlights] Also in each square's `data-highlight`.
 * @property {{filled?: readonly Place[], empty?: readonly Place[]} | null} [tentative] Drawn over the marks, for a what-if.
 * @property {import("./labels.js").Labels | null} [labels]
 * @property {readonly (number | null)[] | null} [heat] From 0 to 1, one a square in reading order.
 * @property {boolean} [panning] Whether a drag sends `pan` instead of `press`.
 *
 * @typedef {{type: "press", square: number, secondary: boolean}
 *   | {type: "drag" | "use" | "erase" | "cursor", square: number}
 *   | {type: "release" | "cancel"}
 *   | {type: "pan", x: number, y: number}
 *   | {type: "zoom", factor: number, x: number, y: number}} BoardCommand
 */
import { BLANK, EMPTY, FILLED, columnName, rowAndColumn, squareAt, squareName } from "../charts/chart.js";
import { genreOf } from "../genres/index.js";
import { drawing, element, say } from "../kit/elements.js";
import { Gestures } from "./gestures.js";
import { drawLabels } from "./labels.js";
import { ROLES, addPicture, applyPalette } from "./picture.js";
/** @import {Chart, Place} from "../charts/chart.js" */

const ROLE_NAMES = Object.keys(ROLES);
const PENCILS = ["filled", "empty"];
/** @type {Record<string, string>} */
const MARK_NAMES = { [FILLED]: "filled", [EMPTY]: "empty", [BLANK]: "blank" };
/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, "use" | "erase">} */
const SQUARE_KEYS = { Enter: "use", " ": "use", Delete: "erase", Backspace: "erase" };

/** A click that comes within this many milliseconds of a pointer lifting is that pointer's own. */
const CLICK_AFTER_LIFT = 100;

/** @param {string[]} names @param {number} flags One bit a name. */
const named = (names, flags) => names.filter((_, bit) => (flags >> bit) & 1).join(" ") || null;

/** @param {HTMLElement} cell @param {boolean} isCursor */
function markCursor(cell, isCursor) {
  cell.tabIndex = isCursor ? 0 : -1;
  cell.classList.toggle("cw-cursor", isCursor);
}

export class Board {
  /** The square that the keyboard acts on. */
  cursor = 0;
  /** @type {HTMLElement[]} */
  cells = [];
  /** What each cell shows now, so that a move touches only those that change. @type {number[]} */
  #shown = [];
  /** An empty one, until the first `show`. @type {Chart} */
  chart = { genre: "", width: 0, height: 0, clues: [] };
  /** @type {ReturnType<typeof addPicture> | undefined} */
  #draw;
  #area = element("div.cw-area");
  #labels = drawing("cw-labels", "0 0 1 1");
  #rulers = ["cw-columns", "cw-rows"].map((name) => element("div", { class: name, "aria-hidden": true }));
  #grid;
  #gestures;
  #send;

  /** @param {Element} host @param {{label?: string, onCommand?: (command: BoardCommand) => void}} [options] */
  constructor(host, { label = "Board", onCommand } = {}) {
    const state = { "aria-label": label, "aria-readonly": !onCommand, "data-repeats": true };
    this.#grid = element("div.cw-grid", { role: "grid", ...state });
    this.#area.append(this.#grid, this.#labels);
    this.element = host.appendChild(element("div.cw-board", element("div.cw-sheet", this.#rulers, this.#area)));
    this.#send = onCommand;
    const layout = () => {
      const { left, top, width } = this.#grid.getBoundingClientRect();
      return { ...this.chart, left, top, side: width / this.chart.width };
    };
    this.#gestures = new Gestures(layout, (command) => {
      if ("square" in command) this.setCursor(command.square);
      onCommand?.(command);
    });
    if (onCommand) this.#listen();
  }

  /** @param {View} view */
  show(view) {
    const [{ chart }, before] = [view, this.chart];
    if (chart !== before) {
      this.chart = chart;
      this.#area.querySelector("svg:not(.cw-labels)")?.remove();
      this.#draw = addPicture(this.#area, chart);
      applyPalette(chart, this.element).dataset.genre = chart.genre;
      this.#shown = [];
    }
    if (chart.width !== before.width || chart.height !== before.height) this.#buildCells();
    const given = typeof view.marks === "string" ? view.marks : (view.marks?.join("") ?? "");
    const marks = chart.clues.map((clue, square) => (clue === null ? (given[square] ?? BLANK) : FILLED));
    const tentative = this.#flags(view.tentative, PENCILS);
    const drawn = marks.map((mark, square) => [mark, FILLED, EMPTY][tentative[square]] ?? mark).join("");
    const met = this.#flags({ met: genreOf(chart).rules.metClues(chart, drawn) }, ["met"]);
    const roles = this.#flags(view.highlights, ROLE_NAMES);
    this.#draw?.(drawn, roles, view.heat);
    drawLabels(this.#labels, chart, view.labels);
    this.element.classList.toggle("cw-with-coordinates", Boolean(view.coordinates));
    this.element.classList.toggle("cw-panning", (this.#gestures.panning = Boolean(view.panning)));
    const faint = this.#flags(view.labels?.faint, PENCILS);
    marks.forEach((mark, at) => this.#labelCell(at, mark, met[at], roles[at], tentative[at], faint[at]));
  }

  /** @param {Place} place */
  setCursor(place) {
    const hadFocus = this.#grid.contains(document.activeElement);
    const previous = this.cells[this.cursor];
    this.cursor = squareAt(this.chart, place);
    if (previous === this.cells[this.cursor]) return;
    if (hadFocus) this.focus();
    if (previous) markCursor(previous, false);
    markCursor(this.cells[this.cursor], true);
  }

  /** Moves the cursor, which stops at the borders. @param {number} down @param {number} across */
  moveCursor(down, across) {
    const [row, column] = rowAndColumn(this.chart, this.cursor);
    const within = (/** @type {number} */ at, /** @type {number} */ count) => Math.max(0, Math.min(count - 1, at));
    this.setCursor([within(row + down, this.chart.height), within(column + across, this.chart.width)]);
    this.showCursor();
    this.#send?.({ type: "cursor", square: this.cursor });
  }

  /** The cursor is drawn only for those who steer it, not after a tap. */
  showCursor() {
    this.element.dataset.steering = "cursor";
    this.focus();
    this.cells[this.cursor].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  focus() {
    const cell = this.cells[this.cursor];
    if (document.activeElement !== cell) cell.focus({ preventScroll: true });
  }

  /** Abandons a drag or pinch, and says whether there was one. */
  cancelGesture() {
    return this.#gestures.cancel();
  }

  /** Acts on an arrow, Enter, Space, Delete or Backspace. Keys pressed on the board come here by themselves. @param {KeyboardEvent} event */
  handleKey(event) {
    const [arrow, type] = [ARROWS[event.key], SQUARE_KEYS[event.key]];
    if (!(arrow || type) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (this.#gestures.active) return;
    if (arrow) return this.moveCursor(...arrow);
    this.showCursor();
    if (!event.repeat) this.#send?.({ type, square: this.cursor });
  }

  #listen() {
    const [grid, gestures] = [this.#grid, this.#gestures];
    grid.addEventListener("keydown", (event) => this.handleKey(event));
    grid.addEventListener("contextmenu", (event) => event.preventDefault());
    grid.addEventListener("mousedown", (event) => event.preventDefault());
    grid.addEventListener("pointerdown", (event) => {
      if (event.button > 2) return;
      this.element.dataset.steering = "pointer";
      this.focus();
      gestures.down(event);
      if (event.isTrusted) grid.setPointerCapture(event.pointerId);
    });
    let liftedAt = -Infinity;
    grid.addEventListener("pointermove", (event) => {
      // One of two held buttons comes up as a move.
      if (event.button >= 0) liftedAt = event.timeStamp;
      const path = event.getCoalescedEvents?.() ?? [];
      for (const point of path.length ? path : [event]) gestures.move(point);
    });
    grid.addEventListener("pointerup", (event) => {
      if (event.clientX || event.clientY) liftedAt = event.timeStamp;
      gestures.up(event);
    });
    grid.addEventListener("pointercancel", (event) => gestures.lose(event));
    // Without this, the tap that finishes a chart would also click whatever has just opened under the finger.
    grid.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    // A screen reader moves the focus itself, and activates a square with a click that no pointer made.
    grid.addEventListener("focusin", ({ target }) => {
      const square = this.cells.indexOf(/** @type {HTMLElement} */ (target));
      if (square >= 0 && square !== this.cursor) this.setCursor(square);
    });
    grid.addEventListener("click", ({ target, timeStamp }) => {
      const square = this.cells.indexOf(/** @type {HTMLElement} */ (target));
      if (square >= 0 && timeStamp - liftedAt > CLICK_AFTER_LIFT) this.#send?.({ type: "use", square });
    });
  }

  #buildCells() {
    const { width, height } = this.chart;
    this.element.style.setProperty("--columns", String(width));
    /** @param {number} length @param {(at: number) => HTMLElement} make */
    const times = (length, make) => Array.from({ length }, (_, at) => make(at));
    this.#rulers[0].replaceChildren(...times(width, (column) => element("div", columnName(column))));
    this.#rulers[1].replaceChildren(...times(height, (row) => element("div", String(row + 1))));
    this.cells = times(width * height, () => element("div.cw-cell", { role: "gridcell" }));
    const cellsIn = (/** @type {number} */ row) => this.cells.slice(row * width, (row + 1) * width);
    this.#grid.replaceChildren(...times(height, (row) => element("div.cw-row", { role: "row" }, cellsIn(row))));
    this.cursor = 0;
    if (this.#send) this.cells.forEach((cell, square) => markCursor(cell, square === 0));
  }

  /**
   * For each square, a bit for each of the named lists that it is in.
   * @param {Record<string, readonly Place[] | undefined> | null | undefined} lists @param {string[]} names
   */
  #flags(lists, names) {
    const { chart } = this;
    const flags = new Uint16Array(chart.clues.length);
    names.forEach((name, bit) => {
      for (const place of lists?.[name] ?? []) flags[squareAt(chart, place)] |= 1 << bit;
    });
    return flags;
  }

  /**
   * The last four are the square's flags.
   * @param {number} square @param {string} mark @param {number} met @param {number} highlights @param {number} tentative @param {number} faint
   */
  #labelCell(square, mark, met, highlights, tentative, faint) {
    const state = (mark.charCodeAt(0) << 21) | (met << 20) | (faint << 18) | (tentative << 16) | highlights;
    if (this.#shown[square] === state) return;
    this.#shown[square] = state;
    const [cell, clue, { words }] = [this.cells[square], this.chart.clues[square], genreOf(this.chart)];
    const [roles, pencil] = [named(ROLE_NAMES, highlights), named(PENCILS, tentative)];
    const data = { mark: MARK_NAMES[mark], clue, met: met ? true : null, highlight: roles, tentative: pencil };
    for (const [name, value] of Object.entries(data)) {
      if (value === null) delete cell.dataset[name];
      else cell.dataset[name] = String(value);
    }
    say(cell, String(clue ?? ""));
    cell.classList.toggle("cw-long", Number(clue) > 99);
    const spoken = [
      squareName(this.chart, square),
      clue === null ? words[mark] : `clue ${clue === "?" ? "unknown" : clue}`,
      met && "count met",
      pencil && `pencilled ${words[pencil === "filled" ? FILLED : EMPTY]}`,
      faint && `marked ${words[faint === 1 ? FILLED : EMPTY]} later`,
      roles,
    ];
    cell.ariaLabel = spoken.filter(Boolean).join(", ");
  }
}
