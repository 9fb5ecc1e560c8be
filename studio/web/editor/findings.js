// The verdict in words.
import { BLANK, counted, mistakes, spokenList, squareAt, squareName } from "../../../player/web/charts/chart.js";
import { genreOf } from "../../../player/web/genres/index.js";
import { button, element } from "../../../player/web/kit/elements.js";
import { byId, gradeBadge } from "../page.js";
import { hasPaint, missingPartners, paintedMarks, withAnswerPainted, withRestEmpty, withoutPaint } from "./draft.js";
import { differingSquares, techniquesUsed } from "./verdict.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./verdict.js").Verdict} Verdict
 * @typedef {import("../../../player/web/charts/chart.js").Place} Place
 * @typedef {import("../../../player/web/kit/elements.js").Child} Child
 */

const MOST_LISTED = 24;

/** @param {Verdict | null} verdict @returns {[state: string, ...Child[]]} */
function headline(verdict) {
  if (!verdict) return ["blank", "No clues yet"];
  if (verdict.failure) return ["unknown", "No verdict"];
  if (verdict.answers === undefined) return ["checking", "Checking…"];
  if (verdict.answers === null) return ["unknown", "Unknown"];
  if (verdict.answers !== 1) return verdict.answers ? ["several", "Several answers"] : ["none", "No answer"];
  const figures = verdict.grade
    ? `effort ${verdict.effort}, ${counted(verdict.steps?.length ?? 0, "step")}`
    : verdict.steps
      ? "not graded"
      : "grading…";
  return ["one", "One answer ", verdict.grade && gradeBadge(verdict.grade), element("small", {}, ` ${figures}`)];
}

export class Findings {
  #history;
  #stage;

  /** @param {import("./history.js").DraftHistory} history @param {import("./stage.js").Stage} stage */
  constructor(history, stage) {
    this.#history = history;
    this.#stage = stage;
  }

  /** @param {Verdict | null} verdict */
  draw(verdict) {
    for (const line of [byId("verdict-line"), byId("verdict-strip")]) {
      const [state, ...words] = headline(verdict);
      const next = element("span", {}, words);
      // Rewriting a live region has it read out again.
      if (line.textContent !== next.textContent) line.replaceChildren(...next.childNodes);
      line.dataset.state = state;
    }
    const { draft } = this.#history;
    const parts = [...this.#onAnswers(verdict), ...this.#onTheme(draft, verdict), ...this.#onPaint(draft, verdict)];
    const hadFocus = byId("findings").contains(document.activeElement);
    byId("findings").replaceChildren(...element("div", {}, parts).childNodes);
    if (hadFocus) this.#stage.board.focus();
  }

  /** @param {Verdict | null} verdict @returns {Child[]} */
  #onAnswers(verdict) {
    if (!verdict) return [note("Type clues on the board, paint an answer and count it, or paste a link.")];
    if (verdict.failure) return [finding("conflict", verdict.failure)];
    const stall = verdict.stall && note(verdict.stall);
    if (verdict.answers === null) return [note("The time limit came before the answers were counted."), stall];
    if (verdict.answers === 0) return [this.#onConflict(verdict), stall];
    if (verdict.answers === 2) {
      const left = verdict.undecided && `Deduction stalls with ${counted(verdict.undecided.length, "open square")}.`;
      return [finding("differs", "Two answers differ at ", this.#chips(differingSquares(verdict))), left && note(left)];
    }
    if (verdict.answers !== 1 || !verdict.missed) return [];
    const missed = verdict.missed.map((text) => element("li", {}, text));
    return [
      stall,
      verdict.grade === "extreme" && finding("missed", "It needs long or nested what-ifs. Repair can ease it."),
      missed.length
        ? finding(
            "missed",
            `It misses ${counted(missed.length, "floor")} of the published packs:`,
            element("ul", {}, missed),
          )
        : verdict.grade && finding("met", "It meets every floor of the published packs."),
      ...this.#onSpare(verdict),
    ];
  }

  /** @param {Verdict} verdict */
  #onConflict({ conflict }) {
    if (!conflict) return note("Looking for the clues at fault…");
    if (!conflict.length) return finding("conflict", "No numbers would do: add, move or remove a clue.");
    const lead = conflict.length > 1 ? "These clues conflict" : "This clue cannot be met";
    return finding("conflict", `${lead}, whatever the other numbers are: `, this.#chips(conflict));
  }

  /** @param {Verdict} verdict */
  #onSpare({ spare, unsettled = [] }) {
    if (!spare) return [note("Looking for spare clues…")];
    return [
      spare.length > 0 && finding("spare", "Spare clues (any one could be “?”): ", this.#chips(spare)),
      unsettled.length > 0 && note(`Time ran out on ${counted(unsettled.length, "clue")} that may be spare.`),
      !spare.length && !unsettled.length && finding("met", "No clue is spare."),
    ];
  }

  /** @param {Draft} draft @param {Verdict | null} verdict */
  #onTheme(draft, verdict) {
    const missing = missingPartners(draft);
    const wanted = draft.wanted.filter((square) => draft.clues[square] === null && !missing.includes(square));
    const steps = (verdict?.grade && verdict.steps) || null;
    const unused = steps ? draft.needs.filter((name) => !steps.some(({ technique }) => technique === name)) : [];
    const used = draft.avoids.filter((name) => techniquesUsed(steps ?? []).includes(name));
    return [
      missing.length > 0 && finding("related", "The symmetry asks for a clue at ", this.#chips(missing)),
      verdict && wanted.length > 0 && finding("related", "The layout asks for a clue at ", this.#chips(wanted)),
      unused.length > 0 && finding("missed", `The theme needs ${spokenList(unused)}, which no step uses.`),
      used.length > 0 && finding("missed", `The theme avoids ${spokenList(used)}, which the steps use.`),
    ];
  }

  /** @param {Draft} draft @param {Verdict | null} verdict */
  #onPaint(draft, verdict) {
    const { rules, play } = genreOf(draft);
    const [painted, marks, answer] = [hasPaint(draft), paintedMarks(draft), verdict?.answer?.join("")];
    const broken = painted && verdict ? rules.violations(draft, marks) : [];
    const only = verdict?.answers === 1 && answer;
    const off = only ? mistakes(marks, only) : [];
    /** @param {string} label @param {Draft} edited */
    const action = (label, edited) =>
      button(label, () => (this.#history.edit(edited), this.#stage.show(hasPaint(edited) ? "paint" : "deduction")));
    const actions = [
      answer && answer !== draft.paint && action("Paint this answer", withAnswerPainted(draft, answer)),
      painted && marks.includes(BLANK) && action(`Make the rest ${play.emptyWord}`, withRestEmpty(draft)),
      painted && action("Clear the paint", withoutPaint(draft)),
    ].filter(Boolean);
    return [
      ...broken.slice(0, 3).map(({ text }) => finding("conflict", `In your paint: ${text}`)),
      off.length > 0 && finding("missed", "The answer differs from your paint at ", this.#chips(off)),
      actions.length > 0 && element("div", { class: "bar small" }, actions),
    ];
  }

  /** Buttons that take the cursor to each square. @param {readonly Place[]} places */
  #chips(places) {
    const { draft } = this.#history;
    const chips = places.slice(0, MOST_LISTED).map((place) => {
      const square = squareAt(draft, place);
      const label = (draft.clues[square] === null ? "" : `${draft.clues[square]} at `) + squareName(draft, square);
      return button(label, () => this.#stage.goTo(square), { class: "chip" });
    });
    return element("span", {}, chips, places.length > MOST_LISTED && ` and ${places.length - MOST_LISTED} more`);
  }
}

/** @param {string} text */
const note = (text) => element("p", { class: "note" }, text);

/** @param {string} kind Gives it the mark that its squares have on the board. @param {...Child} content */
const finding = (kind, ...content) => element("div", { class: `finding ${kind}` }, content);
