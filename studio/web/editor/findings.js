// The verdict in words.
import { BLANK, counted, mistakes, spokenList, squareAt, squareName } from "../../../player/web/charts/chart.js";
import { genreOf } from "../../../player/web/genres/index.js";
import { button, element, fill } from "../../../player/web/kit/elements.js";
import { byId, gradeBadge } from "../page.js";
import {
  hasPaint,
  missingPartners,
  neededSteps,
  paintedMarks,
  withAnswerPainted,
  withRestEmpty,
  withoutPaint,
} from "./draft.js";
import { current } from "./history.js";
import * as stage from "./stage.js";
import { differingSquares, verdict } from "./verdict.js";

/** @import {Place} from "../../../player/web/charts/chart.js" */
/** @import {Child} from "../../../player/web/kit/elements.js" */

const MOST_LISTED = 24;

export function drawFindings() {
  for (const line of [byId("verdict-line"), byId("verdict-strip")]) {
    const [state, ...words] = headline();
    const next = element("span", {}, words);
    // Rewriting a live region has it read out again.
    if (line.textContent !== next.textContent) line.replaceChildren(...next.childNodes);
    line.dataset.state = state;
  }
  const hadFocus = byId("findings").contains(document.activeElement);
  fill(byId("findings"), onAnswers(), onTheme(), onPaint());
  if (hadFocus) stage.board.focus();
}

/** @returns {[state: string, ...Child[]]} */
function headline() {
  if (!verdict) return ["blank", "No clues yet"];
  const { failure, answers, grade, effort, steps } = verdict;
  if (failure) return ["unknown", "No verdict"];
  if (answers === undefined) return ["checking", "Checking…"];
  if (answers === null) return ["unknown", "Unknown"];
  if (answers !== 1) return answers ? ["several", "Several answers"] : ["none", "No answer"];
  const figures = !steps ? "grading…" : grade ? `effort ${effort}, ${counted(steps.length, "step")}` : "not graded";
  return ["one", "One answer ", grade && gradeBadge(grade), element("small", {}, ` ${figures}`)];
}

/** @returns {Child[]} */
function onAnswers() {
  if (!verdict) return [note("Type clues on the board, paint an answer and count it, or paste a link.")];
  const { failure, answers, grade, undecided, missed, spare, unsettled = [] } = verdict;
  const stall = verdict.stall && note(verdict.stall);
  if (failure) return [finding("conflict", failure)];
  if (answers === null) return [note("The time limit came before the answers were counted."), stall];
  if (answers === 0) return [onConflict(verdict), stall];
  if (answers === 2) {
    const left = undecided && note(`Deduction stalls with ${counted(undecided.length, "open square")}.`);
    return [findingAt("differs", "Two answers differ at ", differingSquares()), left];
  }
  if (!missed) return [];
  const misses = `It misses ${counted(missed.length, "floor")} of the published packs:`;
  const items = missed.map((text) => element("li", {}, text));
  return [
    stall,
    grade === "extreme" && finding("missed", "It needs long or nested what-ifs. Repair can ease it."),
    missed.length > 0 && finding("missed", misses, element("ul", {}, items)),
    !missed.length && grade && finding("met", "It meets every floor of the published packs."),
    spare ? findingAt("spare", "Spare clues (any one could be “?”): ", spare) : note("Looking for spare clues…"),
    unsettled.length > 0 && note(`Time ran out on ${counted(unsettled.length, "clue")} that may be spare.`),
    spare?.length === 0 && !unsettled.length && finding("met", "No clue is spare."),
  ];
}

/** @param {import("./verdict.js").Verdict} found */
function onConflict({ conflict }) {
  if (!conflict) return note("Looking for the clues at fault…");
  if (!conflict.length) return finding("conflict", "No numbers would do: add, move or remove a clue.");
  const lead = conflict.length > 1 ? "These clues conflict" : "This clue cannot be met";
  return findingAt("conflict", `${lead}, whatever the other numbers are: `, conflict);
}

function onTheme() {
  const { draft } = current;
  const missing = missingPartners(draft);
  const wanted = draft.wanted.filter((square) => draft.clues[square] === null && !missing.includes(square));
  const steps = verdict?.grade ? verdict.steps : undefined;
  const short = [...neededSteps(draft)].map(([name, count]) => {
    const found = steps?.filter(({ technique }) => technique === name).length ?? count;
    return found < count && finding("missed", `The theme needs ${name} in ${counted(count, "step")}, not ${found}.`);
  });
  const used = draft.avoids.filter((name) => uses(steps, name));
  return [
    findingAt("related", "The symmetry asks for a clue at ", missing),
    verdict && findingAt("related", "The layout asks for a clue at ", wanted),
    ...short,
    used.length > 0 && finding("missed", `The theme avoids ${spokenList(used)}, which the steps use.`),
  ];
}

/** Inside a what-if too. @param {import("./verdict.js").Step[] | undefined} steps @param {string} name @returns {boolean} */
const uses = (steps, name) => (steps ?? []).some((step) => step.technique === name || uses(step.refutation, name));

function onPaint() {
  const { draft } = current;
  const { rules, play } = genreOf(draft);
  const [painted, marks, answer] = [hasPaint(draft), paintedMarks(draft), verdict?.answer?.join("")];
  const broken = painted && verdict ? rules.violations(draft, marks) : [];
  const off = verdict?.answers === 1 && answer ? mistakes(marks, answer) : [];
  /** @param {string} label @param {typeof draft} edited */
  const action = (label, edited) =>
    button(label, () => (current.edit(edited), stage.show(hasPaint(edited) ? "paint" : "deduction")));
  const actions = [
    answer && answer !== draft.paint && action("Paint this answer", withAnswerPainted(draft, answer)),
    painted && marks.includes(BLANK) && action(`Make the rest ${play.emptyWord}`, withRestEmpty(draft)),
    painted && action("Clear the paint", withoutPaint(draft)),
  ];
  return [
    ...broken.slice(0, 3).map(({ text }) => finding("conflict", `In your paint: ${text}`)),
    findingAt("missed", "The answer differs from your paint at ", off),
    actions.some(Boolean) && element("div.bar.small", {}, actions),
  ];
}

/** @param {string} text */
const note = (text) => element("p.note", {}, text);

/** @param {string} kind Gives it the mark that its squares have on the board. @param {...Child} content */
const finding = (kind, ...content) => element(`div.finding.${kind}`, {}, content);

/** Each square is a button for the cursor. With none, there is no finding. @param {string} kind @param {string} text @param {readonly Place[]} places */
function findingAt(kind, text, places) {
  const [{ draft }, { board }] = [current, stage];
  const chips = places.slice(0, MOST_LISTED).map((place) => {
    const square = squareAt(draft, place);
    const label = (draft.clues[square] === null ? "" : `${draft.clues[square]} at `) + squareName(draft, square);
    return button(label, () => (stage.setPreview(null), board.setCursor(square), board.showCursor()), {
      class: "chip",
    });
  });
  const more = places.length > MOST_LISTED && ` and ${places.length - MOST_LISTED} more`;
  return places.length > 0 && finding(kind, text, element("span", {}, chips, more));
}
