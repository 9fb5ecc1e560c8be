// The tools, and typing on the board.
import { BLANK, EMPTY, FILLED, capitalised } from "../../../player/web/charts/chart.js";
import { applyPalette } from "../../../player/web/board/picture.js";
import { genreOf } from "../../../player/web/genres/index.js";
import { button, element, icon } from "../../../player/web/kit/elements.js";
import { byId, notify } from "../page.js";
import { erased, hasPaint, withClue, withCounting, withPaint, withPin, withWanted, withoutPaint } from "./draft.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {(draft: Draft, square: number) => Draft} Edit
 * @typedef {keyof typeof TOOLS} ToolName
 *
 * @typedef {object} Tool
 * @property {string} key Selects it.
 * @property {string} [sign] Uses it once, at the cursor.
 * @property {boolean} [paints] Whether it needs the paint in view.
 * @property {string} hint
 * @property {(draft: Draft, first: number) => Edit} stroke The first square decides whether a drag adds or takes off.
 */

/** Digits typed on one square within this time make one number. */
const NUMBER_MILLISECONDS = 900;

/** @param {string} mark @returns {Tool["stroke"]} */
const painting = (mark) => (start, first) => {
  const isUndoing = start.paint[first] === mark && start.clues[first] === null;
  return (draft, square) => withPaint(draft, square, isUndoing ? BLANK : mark);
};

/** @satisfies {Record<string, Tool>} */
const TOOLS = {
  number: { key: "n", hint: "Choose a square and type its number, or ?.", stroke: () => (draft) => draft },
  filled: {
    key: "f",
    sign: "#",
    paints: true,
    hint: "Drag to paint the answer that you have in mind.",
    stroke: painting(FILLED),
  },
  empty: {
    key: "e",
    sign: ".",
    paints: true,
    hint: "Drag to paint the squares that must stay empty.",
    stroke: painting(EMPTY),
  },
  count: {
    key: "c",
    sign: "=",
    paints: true,
    hint: "Place a clue that counts your paint, and keeps counting as you paint.",
    stroke: (start, first) => (draft, square) =>
      square === first ? withCounting(draft, square, !start.counting.includes(first)) : draft,
  },
  any: {
    key: "w",
    sign: "+",
    hint: "Asks the search for a clue here, of any value.",
    stroke: (start, first) => (draft, square) => withWanted(draft, square, !start.wanted.includes(first)),
  },
  pin: {
    key: "p",
    sign: "!",
    hint: "A repair keeps a pinned square’s clue, or keeps it without one.",
    stroke: (start, first) => (draft, square) => withPin(draft, square, !start.pinned.includes(first)),
  },
  erase: { key: "x", hint: "Takes off a clue, or else the paint.", stroke: () => erased },
};

const NAMES = /** @type {ToolName[]} */ (Object.keys(TOOLS));

export class Tools {
  /** @type {ToolName} */
  #tool = "number";
  /** The drag in progress, which is also its group in the history. @type {Edit | null} */
  #stroke = null;
  /** @type {{square: number, digits: string, time: number, draft: Draft} | null} */
  #typing = null;
  #history;
  #stage;
  #buttons;

  /** @param {import("./history.js").DraftHistory} history @param {import("./stage.js").Stage} stage */
  constructor(history, stage) {
    this.#history = history;
    this.#stage = stage;
    const faces = { number: "7", filled: "", empty: "", count: "=", any: "", pin: icon("flag"), erase: icon("clear") };
    this.#buttons = NAMES.map((name) => {
      const face = element("span", { class: `face ${name}-face`, "aria-hidden": true }, faces[name]);
      const key = element("kbd", { "aria-hidden": true }, TOOLS[name].key.toUpperCase());
      const choose = () => (this.select(name), stage.board.focus());
      return button([face, element("span"), key], choose, { "aria-keyshortcuts": TOOLS[name].key });
    });
    byId("tools").append(...this.#buttons);
    const pad = [..."0123456789?"].map((sign) =>
      button(sign, () => (this.type(sign), stage.board.focus()), { "data-repeats": true }),
    );
    const erase = () => (this.#useOnce("erase"), stage.board.focus());
    byId("pad").append(
      ...pad,
      button(icon("clear"), erase, { "aria-label": "Erase this square", "data-repeats": true }),
    );
  }

  /** @param {ToolName} name */
  select(name) {
    this.#tool = name;
    if ("paints" in TOOLS[name]) this.#stage.show("paint");
    this.draw();
  }

  draw() {
    const { words, play } = genreOf(this.#history.draft);
    /** @type {Record<string, string>} */
    const labels = { filled: words[FILLED], empty: play.emptyWord, any: "any clue" };
    applyPalette(this.#history.draft, byId("tools"));
    NAMES.forEach((name, at) => {
      this.#buttons[at].children[1].textContent = capitalised(labels[name] ?? name);
      this.#buttons[at].ariaPressed = String(name === this.#tool);
    });
    byId("tool-hint").textContent = TOOLS[this.#tool].hint;
    byId("under-board").dataset.tool = this.#tool;
  }

  /** @param {import("../../../player/web/board/board.js").BoardCommand} command */
  command(command) {
    if (command.type === "pan") byId("board-window").scrollBy(-command.x, -command.y);
    if (command.type === "cancel") this.#history.abandon(this.#stroke);
    if (command.type === "cancel" || command.type === "release") this.#stroke = null;
    if (command.type === "press" || command.type === "cursor") this.#typing = null;
    if (command.type === "press") this.#begin(command.secondary ? "erase" : this.#tool, command.square);
    if (command.type === "drag") this.#apply(command.square);
    if (command.type === "use") this.#useOnce(this.#tool);
    if (command.type === "erase") this.#useOnce("erase");
  }

  /** Shift and an arrow: the tool is dragged until `endDrag`. @param {() => void} moveCursor */
  dragByKey(moveCursor) {
    // It only ever adds, since it often starts where the last one ended.
    const bare = { ...withoutPaint(this.#history.draft), pinned: [], wanted: [] };
    if (!this.#stroke) this.#begin(this.#tool, this.#stage.board.cursor, bare);
    moveCursor();
    this.#apply(this.#stage.board.cursor);
  }

  endDrag = () => void (this.#stroke = null);

  /** Acts on a character, and says whether it meant anything. @param {string} sign */
  type(sign) {
    const selected = NAMES.find((name) => TOOLS[name].key === sign);
    const used = NAMES.find((name) => /** @type {Tool} */ (TOOLS[name]).sign === sign);
    if (selected) this.select(selected);
    else if (used) this.#useOnce(used);
    else if (/^[\d?]$/.test(sign)) this.#typeClue(sign);
    else return false;
    return true;
  }

  /** @param {string} sign */
  #typeClue(sign) {
    const [{ draft }, { cursor: square }, last] = [this.#history, this.#stage.board, this.#typing];
    const { smallestClue, title } = genreOf(draft);
    const goesOn =
      last?.square === square &&
      last.draft === draft &&
      performance.now() - last.time < NUMBER_MILLISECONDS &&
      Number(last.digits + sign) <= draft.clues.length;
    const typing = goesOn ? last : { square, digits: "", time: 0, draft };
    const clue = sign === "?" ? sign : Number(typing.digits + sign);
    if (clue !== "?" && clue < smallestClue) return notify(`${title} clues start at ${smallestClue}.`);
    if (!hasPaint(draft) && this.#stage.view === "paint") this.#stage.view = "deduction";
    this.#history.edit(withClue(draft, square, clue), typing);
    this.#typing = Object.assign(typing, { digits: String(clue), time: performance.now(), draft: this.#history.draft });
  }

  /** @param {ToolName} name @param {number} square @param {Draft} start Decides whether it adds or takes off. */
  #begin(name, square, start = this.#history.draft) {
    this.#stage.show("paints" in TOOLS[name] ? "paint" : this.#stage.view);
    const edit = TOOLS[name].stroke(start, square);
    // A function of its own, so that no two drags are one group.
    this.#stroke = (draft, at) => edit(draft, at);
    this.#apply(square);
  }

  /** @param {number} square */
  #apply(square) {
    if (this.#stroke) this.#history.edit(this.#stroke(this.#history.draft, square), this.#stroke);
  }

  /** @param {ToolName} name */
  #useOnce(name) {
    this.#begin(name, this.#stage.board.cursor);
    this.endDrag();
  }
}
