// Steps as frames, each one sentence and one picture. Hints, the report's replay and the studio all show these.
import { FILLED, spokenList, squareName, squareNames, startingMarks } from "../charts/chart.js";
import { neighbours } from "../charts/regions.js";
import { decidedBy, readReason, readSteps } from "../charts/steps.js";
import { genreOf } from "../genres/index.js";
import { Scene, without } from "./scene.js";
/** @import {Chart} from "../charts/chart.js" */
/** @import {Decided, Reason, Step} from "../charts/steps.js" */

/**
 * @typedef {import("../charts/steps.js").Shape & {fails?: boolean, tried?: boolean}} ListedShape
 *
 * @typedef {object} Frame
 * @property {string} key "7" for step 7, "7.0" for its supposition, "7.2" for a step inside it, "7.end" for the
 *   contradiction that they come to, "7.case1" for a case, and "7.so" for what its cases show. A second view adds
 *   ".view2", and a premise ".premise1".
 * @property {number} depth How many suppositions it is inside.
 * @property {string} part What it is to its step, such as "case 1 of 2". Empty for the outermost step's own reason.
 * @property {string} text
 * @property {Step | null} step The innermost that it belongs to.
 * @property {ListedShape[]} shapes
 * @property {string[]} tallies
 * @property {import("./scene.js").Drawing} view For `Board.show`.
 */

/** A whole solve, from the clues ("0") to the last mark ("end"). @param {Chart} chart @param {import("../charts/steps.js").Stored[]} stored */
export function solveFrames(chart, stored) {
  let scene = new Scene(chart, startingMarks(chart));
  const frames = [frame(scene, "0", null, "", { text: "The clues, before any step." })];
  readSteps(chart, stored).forEach((step, at) => {
    frames.push(...stepFrames(scene, step, String(at + 1)));
    scene = scene.after(step);
  });
  return [...frames, frame(scene, "end", null, "", { text: "The board after the last step." })];
}

/** Where to look, without the reason. @param {Scene} scene @param {Step} step @returns {Frame} */
export function lookFrame(scene, step) {
  const { chart } = scene;
  const look = (/** @type {string} */ text, /** @type {number[]} */ because, /** @type {number[]} */ numbers = []) =>
    frame(scene, "look", step, "where to look", { text, because }, numbers);
  if (step.assume) {
    const squares = decidedBy(step.assume);
    return look(`Try a what-if at ${squareNames(chart, squares)}: one way leads to a broken rule.`, squares);
  }
  const clues = step.numbers.length ? step.numbers : step.because.filter((square) => chart.clues[square] !== null);
  if (!clues.length || clues.length > 3)
    return look(`Look at ${squareNames(chart, decidedBy(step))}.`, decidedBy(step));
  const named = clues.map((clue) => `the ${chart.clues[clue]} at ${squareName(chart, clue)}`);
  return look(`Look at ${spokenList(named)}.`, step.because, clues);
}

/** A step's whole argument. @param {Scene} scene The board before it. @param {Step} step @param {string} key @returns {Frame[]} */
export function stepFrames(scene, step, key) {
  const decided = decidedBy(step);
  const conclusion = (/** @type {string} */ key, /** @type {string} */ lead) =>
    frame(scene, key, step, "conclusion", { text: `${lead} ${marksInWords(scene.chart, step)}.` }, [], decided);
  if (step.assume) return [...refutation(scene, step, step.assume, key), conclusion(key, "That broke a rule, so")];
  const part = scene.suppositions.length ? "inside a what-if" : "";
  const frames = viewsOf(scene, step, key).flatMap(([seen, view, name]) => [
    ...reasonFrames(seen, name, step, part, view, decided),
    ...caseFrames(seen, step, name),
  ]);
  return step.cases.length ? [...frames, conclusion(`${key}.so`, whatCasesShow(scene.chart, step))] : frames;
}

/**
 * Each board that a sentence speaks of, with what is said of it and its key.
 * @param {Scene} scene @param {Reason} reason @param {string} key @returns {[Scene, Reason, string][]}
 */
function viewsOf(scene, reason, key, views = reason.figure.views) {
  if (!views.length) return [[scene.supposing(reason.figure.supposed), reason, key]];
  return views.flatMap((view, at) => viewsOf(scene.supposing(view.assume), view, at ? `${key}.view${at + 1}` : key));
}

/**
 * One sentence, after its premises.
 * @param {Scene} scene @param {string} key @param {Step} step @param {string} part @param {Reason} reason
 * @param {number[]} decided
 */
function reasonFrames(scene, key, step, part, reason, decided = []) {
  const premises = reason.figure.premises.map((premise, at) => {
    const omitted = decided.filter((square) => premise.figure.barred.includes(square));
    const supposed = scene.suppositions.at(-1);
    const lead =
      supposed && !at && /^If /.test(reason.text) ? `Suppose that ${marksInWords(scene.chart, supposed)}. ` : "";
    const told = { ...premise, text: lead + premise.text };
    const inside = scene.supposing(premise.assume);
    return frame(inside, `${key}.premise${at + 1}`, step, part, told, numbersFor(inside, step, told), omitted);
  });
  const numbers = reason === step ? step.numbers : numbersFor(scene, step, reason);
  return [...premises, frame(scene, key, step, part, reason, numbers, decided)];
}

/** @param {Chart} chart @param {Step} step */
function whatCasesShow(chart, { figure, filled, empty }) {
  if (!figure.shapes.length) return "No other case is left, so";
  if (figure.supposed) return "That would leave no shape, so";
  const clause = (/** @type {string} */ verb, /** @type {number[]} */ squares) =>
    squares.length ? [`${verb} ${squareNames(chart, squares)}`] : [];
  const does = [...clause("covers", filled), ...clause("is complete beside", empty)].join(" and ");
  return `In every way that holds, the block ${does}, so`;
}

/** @param {Scene} before @param {Step} step @param {Decided} assume @param {string} key */
function refutation(before, step, assume, key) {
  let scene = before.supposing(assume);
  const text = `Suppose that ${marksInWords(scene.chart, assume)}.`;
  const frames = [frame(scene, `${key}.0`, step, "the supposition", { text })];
  step.refutation.forEach((inner, at) => {
    frames.push(...stepFrames(scene, inner, `${key}.${at + 1}`));
    scene = scene.after(inner);
  });
  const fault = step.figure.fault.length ? step.figure.fault : scene.blamedBy(step);
  const contradiction = { ...step, figure: { ...step.figure, fault } };
  return [
    ...frames,
    ...reasonFrames(scene, `${key}.end`, step, "the contradiction", contradiction),
    ...caseFrames(scene, step, `${key}.end`),
  ];
}

/** @param {Scene} scene @param {Step} step @param {string} key @returns {Frame[]} */
function caseFrames(scene, step, key) {
  // A step that rests on a supposition decides the opposite of it, which none of its cases shows.
  const settled = step.assume || step.figure.supposed ? [] : decidedBy(step);
  return step.cases.flatMap((one, at) => {
    const views = step.figure.shapes.length && !one.figure.views.length ? waysOf(scene, step, one) : one.figure.views;
    const part = step.cases.length > 1 ? `case ${at + 1} of ${step.cases.length}` : "the only case";
    const inside = step.figure.shapes.length ? scene : scene.supposing(one.assume);
    return viewsOf(inside, one, `${key}.case${at + 1}`, views)
      .flatMap(([seen, view, name]) =>
        reasonFrames(seen, name, step, part, view, view.figure.fault.length ? [] : settled),
      )
      .map((made) => (made.shapes.length ? made : { ...made, shapes: listedShapes(step, at) }));
  });
}

/** The cases try the shapes that fit, in order, or else those that do not. @param {Step} step @param {number} [tried] A case. @returns {ListedShape[]} */
function listedShapes({ figure: { shapes }, cases }, tried) {
  const fitting = shapes.filter(({ state }) => state === "left");
  const tries = fitting.length ? fitting : shapes.filter(({ state }) => state === "no-room");
  return shapes.map((shape) => ({
    ...shape,
    fails: Boolean(cases[fitting.indexOf(shape)]?.figure.fault.length),
    tried: tries.length === cases.length && tries.indexOf(shape) === tried,
  }));
}

/**
 * Packs of format 2 store no views, so a shape's two ways are told apart here, from the case's words and blocks.
 * @param {Scene} scene @param {Step} step @param {import("../charts/steps.js").Case} one
 */
function waysOf(scene, step, one) {
  const ways = one.figure.blocks.filter((block) => scene.open(block).length);
  if (ways.length < 2)
    return [{ ...one, figure: { ...one.figure, fault: (one.figure.fault.length && ways[0]) || one.figure.fault } }];
  const { sides } = neighbours(scene.chart);
  const others = one.figure.blocks.filter((block) => !ways.includes(block));
  const [, lead, ...clauses] = one.text.match(/(.*): (.*); or (.*)/) ?? [];
  return ways.map((way, at) => {
    const text = !lead ? one.text : at ? `${lead}. The other is ${clauses[1]}` : `${lead}. One is ${clauses[0]}.`;
    const named = scene.namedIn(text);
    const blamed = others.filter((block) => block.some((square) => named.includes(square)));
    const edge = without(
      way.flatMap((square) => sides[square]),
      way,
    );
    const holds = !one.figure.fault.length && !without(step.filled, way).length && !without(step.empty, edge).length;
    return {
      text,
      assume: { filled: scene.open(way), empty: [] },
      because: blamed.length ? without(one.because, ways.flat()) : [],
      figure: { ...one.figure, blocks: [way, ...blamed], fault: holds ? [] : way },
    };
  });
}

/** Of all the numbers that a step cites, those that one of its sentences is about. @param {Scene} scene @param {Step} step @param {Reason} reason */
function numbersFor(scene, step, { text, because, figure }) {
  const named = scene.namedIn([text, ...figure.tallies].join(" "));
  const shown = [...because, ...figure.fault, ...figure.blocks.flat(), ...named];
  return step.numbers.filter((square) => shown.includes(square));
}

/**
 * @param {Scene} scene @param {string} key @param {Step | null} step @param {string} part
 * @param {Partial<Reason>} told @param {number[]} [numbers] @param {number[]} [decided] @returns {Frame}
 */
function frame(scene, key, step, part, told, numbers, decided) {
  const reason = readReason(scene.chart, told);
  const [view, { shapes, tallies }] = [scene.draw(reason, numbers, decided), reason.figure];
  const listed = step?.cases.length && shapes.length && shapes[0].state !== "any" ? listedShapes(step) : shapes;
  return { key, depth: scene.suppositions.length, part, text: reason.text, step, shapes: listed, tallies, view };
}

/** @param {Chart} chart @param {Decided} marks */
function marksInWords(chart, { filled, empty }) {
  const { words, play } = genreOf(chart);
  const clause = (/** @type {number[]} */ squares, /** @type {string} */ word) =>
    squares.length ? [`${squareNames(chart, squares)} ${squares.length > 1 ? "are" : "is"} ${word}`] : [];
  return [...clause(filled, words[FILLED]), ...clause(empty, play.emptyWord)].join(" and ");
}
