// The tools, and typing on the board.
import { ARROWS } from "../../../player/web/board/board.js";
import { BLANK, EMPTY, FILLED, capitalised } from "../../../player/web/charts/chart.js";
import { applyPalette } from "../../../player/web/board/picture.js";
import { genreOf } from "../../../player/web/genres/index.js";
import { REPEATS, button, element, icon } from "../../../player/web/kit/elements.js";
import { byId, notify } from "../page.js";
import { erased, hasPaint, withClue, withCounting, withPaint, withPin, withWanted, withoutPaint } from "./draft.js";
import { current } from "./history.js";
import { aimAt, stampFace, stamping } from "./motif.js";
import * as stage from "./stage.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {(draft: Draft, square: number) => Draft} Edit
 * @typedef {keyof typeof TOOLS} ToolName
 *
 * @typedef {object} Tool
 * @property {string} key Selects it.
 * @property {string} [sign] Uses it once, at the cursor.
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
  filled: { key: "f", sign: "#", hint: "Drag to paint the answer that you have in mind.", stroke: painting(FILLED) },
  empty: { key: "e", sign: ".", hint: "Drag to paint the squares that must stay empty.", stroke: painting(EMPTY) },
  count: {
    key: "c",
    sign: "=",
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
  stamp: { key: "s", sign: "*", hint: "Asks for clues in the motif’s shape. Drag to move the copy.", stroke: stamping },
  pin: {
    key: "p",
    sign: "!",
    hint: "A repair keeps a pinned square’s clue, or keeps it without one.",
    stroke: (start, first) => (draft, square) => withPin(draft, square, !start.pinned.includes(first)),
  },
  erase: { key: "x", hint: "Takes off a clue, or else the paint.", stroke: () => erased },
};

const NAMES = /** @type {ToolName[]} */ (Object.keys(TOOLS));
const NEED_THE_PAINT = ["filled", "empty", "count"];
/** @type {Record<string, string | Node>} */
const FACES = { number: "7", count: "=", stamp: stampFace, pin: icon("flag"), erase: icon("clear") };

const { board } = stage;
/** @type {ToolName} */
let tool = "number";
/** The drag in progress, which is also its group in the history. @type {Edit | null} */
let stroke = null;
/** @type {{square: number, digits: string, time: number, draft: Draft} | null} */
let typing = null;

const buttons = NAMES.map((name) => {
  const face = element(`span.face.${name}-face`, { "aria-hidden": true }, FACES[name]);
  const key = element("kbd", { "aria-hidden": true }, TOOLS[name].key.toUpperCase());
  const choose = () => (selectTool(name), board.focus());
  return button([face, element("span"), key], choose, { "aria-keyshortcuts": TOOLS[name].key });
});
byId("tools").append(...buttons);
byId("pad").append(
  ...[..."0123456789?"].map((sign) => button(sign, () => (typeClue(sign), board.focus()), REPEATS)),
  button(icon("clear"), () => (useOnce("erase"), board.focus()), { "aria-label": "Erase this square", ...REPEATS }),
);
byId("board").addEventListener("boardcommand", (event) => obey(/** @type {CustomEvent} */ (event).detail));
byId("board").addEventListener("keydown", dragByKey, { capture: true });
addEventListener("keyup", ({ key }) => key === "Shift" && (stroke = null));
addEventListener("blur", () => (stroke = null));

/** @param {ToolName} name */
export function selectTool(name) {
  tool = name;
  if (NEED_THE_PAINT.includes(name)) stage.show("paint");
  aimAt(board.cursor);
  drawTools();
}

export function drawTools() {
  const { words, play } = genreOf(current.draft);
  /** @type {Record<string, string>} */
  const labels = { filled: words[FILLED], empty: play.emptyWord, any: "any clue" };
  applyPalette(current.draft, byId("tools"));
  NAMES.forEach((name, at) => {
    buttons[at].children[1].textContent = capitalised(labels[name] ?? name);
    buttons[at].ariaPressed = String(name === tool);
  });
  byId("tool-hint").textContent = TOOLS[tool].hint;
  byId("bench").dataset.tool = tool;
}

/** @param {import("../../../player/web/board/board.js").BoardCommand} command */
function obey(command) {
  if (command.type === "pan") byId("board-window").scrollBy(-command.x, -command.y);
  if (command.type === "cancel") current.abandon(stroke);
  if (command.type === "cancel" || command.type === "release") stroke = null;
  if (command.type === "press" || command.type === "cursor") typing = null;
  if (command.type === "cursor") aimAt(command.square);
  if (command.type === "press") begin(command.secondary ? "erase" : tool, command.square);
  if (command.type === "drag") dragTo(command.square);
  if (command.type === "use") useOnce(tool);
  if (command.type === "erase") useOnce("erase");
}

/** Shift and an arrow drag the tool until Shift comes up. @param {KeyboardEvent} event */
function dragByKey(event) {
  if (!event.shiftKey || !ARROWS[event.key]) return;
  event.stopPropagation();
  // It only ever adds, since it often starts where the last one ended.
  if (!stroke) begin(tool, board.cursor, { ...withoutPaint(current.draft), pinned: [], wanted: [] });
  board.handleKey(event);
  dragTo(board.cursor);
}

/** Acts on a character, and says whether it meant anything. @param {string} sign */
export function typeSign(sign) {
  const selected = NAMES.find((name) => TOOLS[name].key === sign);
  const used = NAMES.find((name) => /** @type {Tool} */ (TOOLS[name]).sign === sign);
  if (selected) selectTool(selected);
  else if (used) useOnce(used);
  else if (/^[\d?]$/.test(sign)) typeClue(sign);
  else return false;
  return true;
}

/** @param {string} sign */
function typeClue(sign) {
  const [{ draft }, square, last] = [current, board.cursor, typing];
  const { smallestClue, title } = genreOf(draft);
  const goesOn =
    last?.square === square &&
    last.draft === draft &&
    performance.now() - last.time < NUMBER_MILLISECONDS &&
    Number(last.digits + sign) <= draft.clues.length;
  const number = goesOn ? last : { square, digits: "", time: 0, draft };
  const clue = sign === "?" ? sign : Number(number.digits + sign);
  if (clue !== "?" && clue < smallestClue) return notify(`${title} clues start at ${smallestClue}.`);
  if (!hasPaint(draft) && stage.view === "paint") stage.show("deduction");
  current.edit(withClue(draft, square, clue), number);
  typing = Object.assign(number, { digits: String(clue), time: performance.now(), draft: current.draft });
}

/** @param {ToolName} name @param {number} square @param {Draft} start Decides whether it adds or takes off. */
function begin(name, square, start = current.draft) {
  stage.show(NEED_THE_PAINT.includes(name) ? "paint" : stage.view);
  const edit = TOOLS[name].stroke(start, square);
  // A function of its own, so that no two drags are one group.
  stroke = (draft, at) => edit(draft, at);
  dragTo(square);
}

/** @param {number} square */
const dragTo = (square) => stroke && current.edit(stroke(current.draft, square), stroke);

/** @param {ToolName} name */
function useOnce(name) {
  begin(name, board.cursor);
  stroke = null;
}
