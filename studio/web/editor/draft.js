// A chart in the making, and the edits that can be made to it. Each edit returns a new draft. It needs no page.
import { BLANK, EMPTY, FILLED, rowAndColumn, withMark } from "../../../player/web/charts/chart.js";
import { genreOf } from "../../../player/web/genres/index.js";

/**
 * @typedef {import("../../../player/web/charts/chart.js").Chart} Chart
 * @typedef {import("../../../player/web/charts/chart.js").Clue} Clue
 *
 * @typedef {object} Extras
 * @property {string} name
 * @property {string} paint The answer that the setter has in mind, one mark a square.
 * @property {number[]} counting The clues that follow the paint.
 * @property {number[]} pinned The squares whose clue, or lack of one, a repair must keep.
 * @property {keyof typeof IMAGES | null} symmetry
 * @property {string[]} needs Each a technique, or "technique:count".
 * @property {string[]} avoids
 * @property {number[]} wanted The squares that must hold a clue, of any value. None of them is pinned.
 * @property {string} numbers As typed.
 * @property {number | null} unknowns
 * @property {string} floors As typed.
 * @property {string | null} motif A name, or rows of `o` and `.` joined by `/`.
 * @property {number | null} best_of
 * @property {string | null} prefer
 * @property {boolean} plain
 *
 * @typedef {Chart & Extras} Draft
 */

/** @param {Chart} chart @returns {Draft} */
export function draftOf({ genre, width, height, clues }, name = "") {
  const paint = BLANK.repeat(width * height);
  const theme = { symmetry: null, needs: [], avoids: [], wanted: [], numbers: "", unknowns: null, floors: "" };
  const setting = { motif: null, best_of: null, prefer: null, plain: false };
  return { name, genre, width, height, clues, paint, counting: [], pinned: [], ...theme, ...setting };
}

/** The fewest steps that must use each needed technique. @param {Draft} draft */
export const neededSteps = ({ needs }) =>
  new Map(needs.map((need) => need.split(":")).map(([name, count = 1]) => [name, Number(count)]));

/** @param {{genre: string, width: number, height: number}} frame */
export const blankDraft = ({ genre, width, height }) =>
  draftOf({ genre, width, height, clues: Array(width * height).fill(null) });

/** @param {Chart} chart */
export const clueSquares = ({ clues }) => clues.flatMap((clue, square) => (clue === null ? [] : square));

/** @param {Draft} draft */
export const hasPaint = ({ paint }) => paint.includes(FILLED) || paint.includes(EMPTY);

/** The paint, with every clue filled. @param {Draft} draft */
export const paintedMarks = (draft) => withMark(draft.paint, clueSquares(draft), FILLED);

/**
 * Where each symmetry takes a square, as in packs/recipe/designs.py. `up` and `left` are its row and column counted backwards.
 * @satisfies {Record<string, (row: number, column: number, up: number, left: number) => number[][]>}
 */
// prettier-ignore
const IMAGES = {
  "half-turn": (row, column, up, left) => [[up, left]],
  mirror: (row, column, up, left) => [[row, left]],
  flip: (row, column, up) => [[up, column]],
  "both-mirrors": (row, column, up, left) => [[row, left], [up, column], [up, left]],
  diagonal: (row, column) => [[column, row]],
  "quarter-turn": (row, column, up, left) => [[column, up], [up, left], [left, row]],
};

/** The square, and those that hold a clue if it does. @param {Draft} draft @param {number} square */
function orbit(draft, square) {
  const { symmetry, width, height } = draft;
  if (!symmetry || (width !== height && ["diagonal", "quarter-turn"].includes(symmetry))) return [square];
  const [row, column] = rowAndColumn(draft, square);
  const images = IMAGES[symmetry](row, column, height - 1 - row, width - 1 - column);
  return [...new Set([square, ...images.map(([y, x]) => y * width + x)])];
}

/** Where the symmetry asks for a clue and there is none. @param {Draft} draft */
export const missingPartners = (draft) =>
  [...new Set(clueSquares(draft).flatMap((square) => orbit(draft, square)))].filter((at) => draft.clues[at] === null);

/** A pin holds a counting clue at the number that it has. @param {Draft} draft @returns {Draft} */
function recounted(draft) {
  if (!draft.counting.length) return draft;
  const { rules, smallestClue } = genreOf(draft);
  const [marks, clues] = [paintedMarks(draft), [...draft.clues]];
  // A clue that stands alone is the genre's smallest, and each further square adds one.
  for (const clue of draft.counting) {
    const isHeld = draft.pinned.includes(clue) && typeof clues[clue] === "number";
    if (!isHeld) clues[clue] = smallestClue + rules.inspect(draft, marks, clue).squares.length - 1;
  }
  return { ...draft, clues };
}

/** @param {number[]} squares @param {number} square @param {boolean} listed */
const withSquare = (squares, square, listed) =>
  [...squares.filter((other) => other !== square), ...(listed ? [square] : [])].sort((a, b) => a - b);

/** @param {Draft} draft @param {number} square @param {Clue | null} clue */
export function withClue(draft, square, clue) {
  const paint = clue !== null && draft.paint[square] === EMPTY ? withMark(draft.paint, [square], FILLED) : draft.paint;
  const counting = withSquare(draft.counting, square, false);
  return recounted({ ...draft, clues: draft.clues.with(square, clue), paint, counting });
}

/** Places or removes a clue that counts itself, and its partners but for typed ones. @param {Draft} draft @param {number} square @param {boolean} placed */
export function withCounting(draft, square, placed) {
  const isTyped = (/** @type {number} */ at) => draft.clues[at] !== null && !draft.counting.includes(at);
  for (const at of orbit(draft, square).filter((at) => at === square || !isTyped(at))) {
    const paint = placed ? withMark(draft.paint, [at], FILLED) : draft.paint;
    const clues = draft.clues.with(at, placed ? "?" : null);
    draft = { ...draft, clues, paint, counting: withSquare(draft.counting, at, placed) };
  }
  return recounted(draft);
}

/** A clue's square stays filled. @param {Draft} draft @param {number} square @param {string} mark */
export const withPaint = (draft, square, mark) =>
  draft.clues[square] === null ? recounted({ ...draft, paint: withMark(draft.paint, [square], mark) }) : draft;

/** @param {Draft} draft @param {number} square @param {boolean} pinned */
export const withPin = (draft, square, pinned) =>
  recounted({
    ...draft,
    pinned: withSquare(draft.pinned, square, pinned),
    wanted: draft.wanted.filter((at) => at !== square || !pinned),
  });

/** Asks for a clue of any value, or no longer does, there and at its partners but for pinned ones. @param {Draft} draft @param {number} square @param {boolean} isWanted @returns {Draft} */
export function withWanted(draft, square, isWanted) {
  const freed = isWanted ? withPin(draft, square, false) : draft;
  const squares = orbit(draft, square).filter((at) => !freed.pinned.includes(at));
  return { ...freed, wanted: squares.reduce((all, at) => withSquare(all, at, isWanted), draft.wanted) };
}

/** Takes off the clue, or else the wish for one, or else the paint. @param {Draft} draft @param {number} square */
export function erased(draft, square) {
  if (draft.clues[square] !== null) return withClue(draft, square, null);
  return draft.wanted.includes(square) ? withWanted(draft, square, false) : withPaint(draft, square, BLANK);
}

/** Every number keeps the value that it has now. @param {Draft} draft @returns {Draft} */
export const withoutPaint = (draft) => ({ ...draft, paint: BLANK.repeat(draft.paint.length), counting: [] });

/** @param {Draft} draft @returns {Draft} */
export const withRestEmpty = (draft) => ({ ...draft, paint: paintedMarks(draft).replaceAll(BLANK, EMPTY) });

/** Paints an answer of the chart, and has every number follow it from now on, unless it is pinned. @param {Draft} draft @param {string} answer @returns {Draft} */
export const withAnswerPainted = (draft, answer) => ({
  ...draft,
  paint: answer,
  counting: clueSquares(draft).filter((square) => draft.clues[square] !== "?" && !draft.pinned.includes(square)),
});

/** @param {Draft} draft @param {Chart} chart A repair, of the same size. @param {string} answer */
export function withRepair(draft, { clues }, answer) {
  if (draft.counting.length) return withAnswerPainted({ ...draft, clues }, answer);
  const contradicted = clues.flatMap((clue, square) => (clue !== null && draft.paint[square] === EMPTY ? square : []));
  return { ...draft, clues, paint: withMark(draft.paint, contradicted, FILLED) };
}

/** The board takes the picture's size. @param {Draft} draft @param {string[]} rows */
export function withPicture(draft, rows) {
  const sized = resized(draft, rows[0].length, rows.length);
  const paint = rows.join("").replaceAll("?", BLANK);
  const covered = clueSquares(sized).filter((square) => paint[square] === EMPTY);
  return covered.reduce((edited, square) => withClue(edited, square, null), recounted({ ...sized, paint }));
}

/** A chart's grid has neither mark. @param {string} text */
export const looksLikeLayout = (text) => /^[\s\d?o*.,;"]+$/i.test(text) && /[o*]/i.test(text);

/**
 * The board takes its size. Its clues and dots become pins, and a clue on a free square stays, unpinned.
 * @param {Draft} draft @param {string[]} rows With single spaces between the marks.
 * @returns {Draft}
 */
export function withLayout(draft, rows) {
  const marks = rows.flatMap((row) => row.split(" "));
  const marked = (/** @type {RegExp} */ kind) => marks.flatMap((mark, square) => (kind.test(mark) ? square : []));
  const pinned = marked(/[^o*]/);
  const clueOf = (/** @type {string} */ mark) => (mark === "." ? null : mark === "?" ? mark : Number(mark));
  const sized = { ...resized(draft, marks.length / rows.length, rows.length), pinned, wanted: marked(/o/) };
  return pinned.reduce((edited, square) => withClue(edited, square, clueOf(marks[square])), sized);
}

/** As `--layout` reads it. @param {Draft} draft */
export const layoutText = ({ clues, pinned, wanted, width }) =>
  clues
    .map((clue, square) => (pinned.includes(square) ? (clue ?? ".") : wanted.includes(square) ? "o" : "*"))
    .map((mark, square) => `${mark}${(square + 1) % width ? " " : "\n"}`)
    .join("");

/** Numbers that the genre does not have become `?`. @param {Draft} draft @param {string} genre */
export function withGenre(draft, genre) {
  const { smallestClue } = genreOf({ genre });
  const clues = draft.clues.map((clue) => (typeof clue === "number" && clue < smallestClue ? "?" : clue));
  return recounted({ ...draft, genre, clues, needs: [], avoids: [] });
}

/**
 * @param {Draft} draft @param {number} width @param {number} height
 * @param {(row: number, column: number) => [number, number]} source Where each new square comes from.
 */
function remapped(draft, width, height, source) {
  const sources = Array.from({ length: width * height }, (_, square) => {
    const [row, column] = source(Math.floor(square / width), square % width);
    return row < draft.height && column < draft.width ? row * draft.width + column : -1;
  });
  const moved = (/** @type {number[]} */ squares) => sources.flatMap((from, to) => (squares.includes(from) ? to : []));
  const clues = sources.map((from) => draft.clues[from] ?? null);
  const paint = sources.map((from) => draft.paint[from] ?? BLANK).join("");
  const [counting, pinned, wanted] = [draft.counting, draft.pinned, draft.wanted].map(moved);
  return recounted({ ...draft, width, height, clues, paint, counting, pinned, wanted });
}

/** Squares come and go at the right and the bottom. @param {Draft} draft @param {number} width @param {number} height */
export const resized = (draft, width, height) => remapped(draft, width, height, (row, column) => [row, column]);

/** A quarter turn clockwise. @param {Draft} draft */
export function turned(draft) {
  const symmetry = draft.symmetry === "mirror" ? "flip" : draft.symmetry === "flip" ? "mirror" : draft.symmetry;
  return remapped({ ...draft, symmetry }, draft.height, draft.width, (row, column) => [draft.height - 1 - column, row]);
}

/** Left to right. @param {Draft} draft */
export const mirrored = (draft) =>
  remapped(draft, draft.width, draft.height, (row, column) => [row, draft.width - 1 - column]);
