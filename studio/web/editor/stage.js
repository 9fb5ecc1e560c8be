// What the board shows: the paint, what deduction finds, an answer, or a preview of a step or a repair.
import { Board } from "../../../player/web/board/board.js";
import { startingMarks } from "../../../player/web/charts/chart.js";
import { marksAfter, readSteps } from "../../../player/web/charts/steps.js";
import { genreOf } from "../../../player/web/genres/index.js";
import { button, element, iconButton } from "../../../player/web/kit/elements.js";
import { byId } from "../page.js";
import { missingPartners, paintedMarks } from "./draft.js";
import { differingSquares } from "./verdict.js";

/**
 * @typedef {import("../../../player/web/board/board.js").View} View
 * @typedef {keyof typeof VIEWS} ViewName
 * @typedef {{view: View, text: string, beside?: (Node | null)[], buttons: Node[],
 *   was?: Map<number, string>, closed: () => void}} Preview
 *   `was` holds what a repair changes each square from.
 */

const VIEWS = { paint: "My paint", deduction: "Deduced", answer: "Answer", other: "Other answer" };

export class Stage {
  /** @type {ViewName} */
  view = "deduction";
  /** @type {Preview | null} */
  preview = null;
  #history;
  #live;
  #buttons;

  /**
   * @param {import("./history.js").DraftHistory} history @param {import("./verdict.js").LiveVerdict} live
   * @param {(command: import("../../../player/web/board/board.js").BoardCommand) => void} onCommand
   */
  constructor(history, live, onCommand) {
    this.#history = history;
    this.#live = live;
    this.board = new Board(byId("board"), { label: "Draft", onCommand });
    const names = /** @type {ViewName[]} */ (Object.keys(VIEWS));
    this.#buttons = new Map(names.map((name) => [name, button(VIEWS[name], () => this.show(name))]));
    byId("views").append(...this.#buttons.values());
  }

  /** @param {ViewName} view */
  show(view) {
    this.view = view;
    this.setPreview(null);
  }

  showNext() {
    const offered = [...this.#buttons.keys()].filter((name) => this.#has(name));
    this.show(offered[(offered.indexOf(this.#shownView) + 1) % offered.length]);
  }

  /** @param {Preview | null} preview */
  setPreview(preview) {
    const bar = byId("preview");
    const hadFocus = bar.contains(document.activeElement);
    this.preview?.closed();
    this.preview = preview;
    if (preview) {
      const close = iconButton("close", "Back to the draft", () => this.setPreview(null));
      bar.replaceChildren(
        element("div", {}, element("p", {}, preview.text), preview.beside),
        ...preview.buttons,
        close,
      );
    }
    bar.hidden = !preview;
    byId("under-board").classList.toggle("previewing", Boolean(preview));
    this.draw();
    if (hadFocus && !preview) this.board.focus();
  }

  /** On a phone, the lists are below the board. */
  bringIntoView() {
    for (const id of ["under-board", "board-window"]) byId(id).scrollIntoView({ block: "nearest" });
  }

  /** @param {number} square */
  goTo(square) {
    this.setPreview(null);
    this.board.setCursor(square);
    this.board.showCursor();
  }

  draw() {
    const { draft } = this.#history;
    const hadFocus = this.board.element.contains(document.activeElement);
    const view = this.preview?.view ?? { marks: this.#marks(), highlights: this.#highlights() };
    this.board.show({ chart: draft, coordinates: true, tentative: null, labels: null, ...view });
    if (hadFocus) this.board.focus();
    byId("board").style.setProperty("--across", String(draft.width));
    byId("board").style.setProperty("--down", String(draft.height));
    const [counting, pinned] = [new Set(this.preview ? [] : draft.counting), new Set(draft.pinned)];
    const wanted = new Set(draft.wanted);
    this.board.cells.forEach((cell, square) => {
      const was = this.preview?.was?.get(square);
      const isWanted = wanted.has(square);
      const notes = [
        counting.has(square) && "counts itself",
        pinned.has(square) && "pinned",
        isWanted && "any clue",
        was && `was ${was}`,
      ];
      const description = notes.filter(Boolean).join(", ") || null;
      if (cell.ariaDescription === description) return;
      cell.ariaDescription = description;
      cell.classList.toggle("counting", counting.has(square));
      cell.classList.toggle("pinned", pinned.has(square));
      cell.classList.toggle("wanted", isWanted);
      if (was) cell.dataset.was = was;
      else delete cell.dataset.was;
    });
    for (const [name, choice] of this.#buttons) {
      choice.ariaPressed = String(name === this.#shownView);
      choice.ariaDisabled = String(!this.#has(name));
    }
  }

  /** @param {ViewName} view */
  #has = (view) => view === "paint" || view === "deduction" || Boolean(this.#live.verdict?.[view]);

  get #shownView() {
    if (this.#has(this.view)) return this.view;
    return this.#has("answer") ? "answer" : "deduction";
  }

  #marks() {
    const [{ draft }, { verdict }, view] = [this.#history, this.#live, this.#shownView];
    if (view === "paint") return draft.paint;
    if (view !== "deduction") return verdict?.[view];
    return readSteps(draft, verdict?.steps ?? []).reduce(marksAfter, startingMarks(draft));
  }

  /** @returns {View["highlights"]} */
  #highlights() {
    const [{ draft }, { verdict }] = [this.#history, this.#live];
    const marks = this.#shownView === "paint" ? paintedMarks(draft) : startingMarks(draft);
    const broken = verdict ? genreOf(draft).rules.violations(draft, marks) : [];
    return {
      conflict: [...(verdict?.conflict ?? []), ...broken.flatMap((violation) => violation.squares)],
      differs: differingSquares(verdict),
      trial: verdict?.spare,
      related: missingPartners(draft),
    };
  }
}
