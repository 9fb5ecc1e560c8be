// The rules of Island.
import { BLANK, EMPTY, FILLED, counted, squareName, squareNames } from "../../charts/chart.js";
import { connectedGroups, keepingLatest, neighbours } from "../../charts/regions.js";
/** @import {Chart} from "../../charts/chart.js" */
/** @import {Rules} from "../index.js" */

/** The clues other than `?`. @param {Chart} chart */
const numberedSquares = ({ clues }) => [...clues.keys()].filter((square) => typeof clues[square] === "number");

/**
 * Footprints, where `isLand` says which unnumbered squares count.
 * @param {Chart} chart @param {(square: number) => boolean} isLand
 */
function footprints(chart, isLand) {
  const { sides } = neighbours(chart);
  const { groups, groupOf } = connectedGroups(sides, (square) => chart.clues[square] === null && isLand(square));
  /** The patches of land beside a clue, each once. @param {number} clue */
  const patches = (clue) => [...new Set(sides[clue].map((side) => groups[groupOf[side]] ?? []))];
  return {
    size: (/** @type {number} */ clue) => patches(clue).reduce((sum, patch) => sum + patch.length, 0),
    squares: (/** @type {number} */ clue) => /** @type {number[]} */ ([]).concat(...patches(clue)),
  };
}

const markedFootprints = keepingLatest((chart, marks) => footprints(chart, (square) => marks[square] === FILLED));

/** @type {Rules["violations"]} */
export const violations = (chart, marks) => [...wrongCounts(chart, marks), ...cutOffLand(chart, marks)];

/** A number is the size of its footprint. @type {Rules["violations"]} */
function wrongCounts(chart, marks) {
  const now = markedFootprints(chart, marks);
  const atMost = footprints(chart, (square) => marks[square] !== EMPTY);
  return numberedSquares(chart).flatMap((clue) => {
    const number = Number(chart.clues[clue]);
    /** @param {string} rule @param {string} fault */
    const broken = (rule, fault) => ({
      rule,
      text: `The ${number} at ${squareName(chart, clue)} ${fault}.`,
      squares: [clue, ...now.squares(clue)],
    });
    const size = now.size(clue);
    if (size > number) return broken("footprint-size", `reaches too much land: ${counted(size, "square")}`);
    const room = atMost.size(clue);
    return room < number ? broken("footprint-size", `has too little room: ${counted(room, "square")}`) : [];
  });
}

/** All land is one island. The largest piece is taken to be the island. @type {Rules["violations"]} */
function cutOffLand(chart, marks) {
  return connectedGroups(neighbours(chart).sides, (square) => marks[square] !== EMPTY)
    .groups.map((group) => group.filter((square) => marks[square] === FILLED))
    .filter((land) => land.length)
    .sort((a, b) => b.length - a.length)
    .slice(1)
    .map((squares) => ({
      rule: "split-island",
      text: `The land at ${squareName(chart, squares[0])} is cut off from the rest of the island.`,
      squares,
    }));
}

/** @type {Rules["isFull"]} */
export const isFull = (_chart, marks) => !marks.includes(BLANK);

/** @type {Rules["isSolved"]} */
export const isSolved = (chart, marks) => isFull(chart, marks) && !violations(chart, marks).length;

/** @type {Rules["metClues"]} */
export function metClues(chart, marks) {
  const now = markedFootprints(chart, marks);
  return numberedSquares(chart).filter((clue) => now.size(clue) === chart.clues[clue]);
}

/** @type {Rules["inspect"]} */
export function inspect(chart, marks, clue) {
  const squares = markedFootprints(chart, marks).squares(clue);
  const count = `${counted(squares.length, "square")}${squares.length ? `: ${squareNames(chart, squares)}` : ""}`;
  const text = `The ${chart.clues[clue]} at ${squareName(chart, clue)} has a footprint of ${count}.`;
  return { text, squares: [clue, ...squares], related: [] };
}
