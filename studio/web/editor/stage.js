// What the board shows: the paint, what deduction finds, an answer, or a preview of a step or a repair.
import { Board } from "../../../player/web/board/board.js";
import { startingMarks } from "../../../player/web/charts/chart.js";
import { marksAfter, readSteps } from "../../../player/web/charts/steps.js";
import { genreOf } from "../../../player/web/genres/index.js";
import { button, element, iconButton } from "../../../player/web/kit/elements.js";
import { byId } from "../page.js";
import { missingPartners, paintedMarks } from "./draft.js";
import { current } from "./history.js";
import { differingSquares, verdict } from "./verdict.js";

/**
 * @typedef {keyof typeof VIEWS} ViewName
 * @typedef {{view: Partial<import("../../../player/web/board/board.js").View>, text: string, beside?: (Node | null)[],
 *   buttons: Node[], was?: Map<number, string>, closed: () => void}} Preview
 *   `was` holds what a repair changes each square from.
 */

const VIEWS = { paint: "My paint", deduction: "Deduced", answer: "Answer", other: "Other answer" };
const NAMES = /** @type {ViewName[]} */ (Object.keys(VIEWS));

/** The one chosen, which the verdict may not have. @type {ViewName} */
export let view = "deduction";
/** @type {Preview | null} */
export let preview = null;
/** What is done on the board comes to its holder as `boardcommand` events. */
export const board = new Board(byId("board"), {
  label: "Draft",
  onCommand: (detail) => byId("board").dispatchEvent(new CustomEvent("boardcommand", { detail })),
});
const choices = NAMES.map((name) => button(VIEWS[name], () => show(name)));
byId("views").append(...choices);

/** @param {ViewName} name */
const has = (name) => name === "paint" || name === "deduction" || Boolean(verdict?.[name]);
const shownView = () => (has(view) ? view : has("answer") ? "answer" : "deduction");

/** @param {ViewName} name */
export function show(name) {
  view = name;
  setPreview(null);
}

export function showNext() {
  const offered = NAMES.filter(has);
  show(offered[(offered.indexOf(shownView()) + 1) % offered.length]);
}

/** @param {Preview | null} next */
export function setPreview(next) {
  const bar = byId("preview");
  const hadFocus = bar.contains(document.activeElement);
  preview?.closed();
  preview = next;
  if (next) {
    const close = iconButton("close", "Back to the draft", () => setPreview(null));
    bar.replaceChildren(element("div", {}, element("p", {}, next.text), next.beside), ...next.buttons, close);
  }
  bar.hidden = !next;
  byId("under-board").classList.toggle("previewing", Boolean(next));
  draw();
  if (hadFocus && !next) board.focus();
}

/** On a phone, the lists are below the board. */
export function bringIntoView() {
  for (const id of ["under-board", "board-window"]) byId(id).scrollIntoView({ block: "nearest" });
}

export function draw() {
  const { draft } = current;
  const hadFocus = board.element.contains(document.activeElement);
  const shown = preview?.view ?? { marks: marks(), highlights: highlights() };
  board.show({ chart: draft, coordinates: true, ...shown });
  if (hadFocus) board.focus();
  byId("board").style.setProperty("--across", String(draft.width));
  byId("board").style.setProperty("--down", String(draft.height));
  const kinds = [
    { name: "counting", words: "counts itself", squares: new Set(preview ? [] : draft.counting) },
    { name: "pinned", words: "pinned", squares: new Set(draft.pinned) },
    { name: "wanted", words: "any clue", squares: new Set(draft.wanted) },
  ];
  board.cells.forEach((cell, square) => {
    const was = preview?.was?.get(square);
    const notes = [...kinds.map(({ words, squares }) => squares.has(square) && words), was && `was ${was}`];
    const description = notes.filter(Boolean).join(", ") || null;
    if (cell.ariaDescription === description) return;
    cell.ariaDescription = description;
    for (const { name, squares } of kinds) cell.classList.toggle(name, squares.has(square));
    if (was) cell.dataset.was = was;
    else delete cell.dataset.was;
  });
  NAMES.forEach((name, at) => {
    choices[at].ariaPressed = String(name === shownView());
    choices[at].ariaDisabled = String(!has(name));
  });
}

function marks() {
  const [{ draft }, name] = [current, shownView()];
  if (name === "paint") return draft.paint;
  if (name !== "deduction") return verdict?.[name];
  return readSteps(draft, verdict?.steps ?? []).reduce(marksAfter, startingMarks(draft));
}

function highlights() {
  const { draft } = current;
  const marked = shownView() === "paint" ? paintedMarks(draft) : startingMarks(draft);
  const broken = verdict ? genreOf(draft).rules.violations(draft, marked) : [];
  const conflict = [...(verdict?.conflict ?? []), ...broken.flatMap((violation) => violation.squares)];
  return { conflict, differs: differingSquares(), trial: verdict?.spare, related: missingPartners(draft) };
}
