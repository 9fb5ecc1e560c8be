// Shaded squares, seen as blocks and chains.
import { FILLED, rowAndColumn } from "../../charts/chart.js";
import { connectedGroups, keepingLatest, neighbours } from "../../charts/regions.js";
/** @import {Chart} from "../../charts/chart.js" */

/** @typedef {{squares: number[], clues: number[]}} Block `clues` are its numbered squares. */

export const blocksAndChains = keepingLatest((chart, marks) => {
  const { sides, corners } = neighbours(chart);
  const { groups, groupOf: blockOf } = connectedGroups(sides, (square) => marks[square] === FILLED);
  /** @type {Block[]} */
  const blocks = groups.map((squares) => ({
    squares,
    clues: squares.filter((square) => chart.clues[square] !== null),
  }));
  const touching = groups.map((squares) => {
    const others = [];
    for (const square of squares)
      for (const corner of corners[square]) if (blockOf[corner] >= 0) others.push(blockOf[corner]);
    return others;
  });
  const { groups: linked, groupOf: chainOf } = connectedGroups(touching, () => true);
  return { blocks, blockOf, chains: linked.map((chain) => chain.map((block) => blocks[block])), chainOf };
});

/** More than twice the widest board, so that no two offsets have one code. */
const ROW = 128;
/** The keys of shapes met so far, by their squares' offsets. @type {Map<string, string>} */
const knownShapes = new Map();

/** The sets of blocks that have one shape. @template B @param {Chart} chart @param {B[]} blocks @param {(block: B) => number[]} squaresOf */
export function sameShapes(chart, blocks, squaresOf) {
  /** @type {Map<string, B[]>} */
  const byShape = new Map();
  for (const block of blocks) {
    const key = shapeKey(chart, squaresOf(block));
    if (!byShape.get(key)?.push(block)) byShape.set(key, [block]);
  }
  return [...byShape.values()].filter((alike) => alike.length > 1);
}

/** A key that is equal for turned and mirrored copies of a shape. @param {Chart} chart @param {number[]} squares */
function shapeKey(chart, squares) {
  const codes = squares.map((square) => Math.floor(square / chart.width) * ROW + (square % chart.width));
  const offsets = codes.map((code) => code - codes[0]).join();
  const key = knownShapes.get(offsets) ?? leastSpelling(squares.map((square) => rowAndColumn(chart, square)));
  knownShapes.set(offsets, key);
  return key;
}

/** @param {number[][]} points */
function leastSpelling(points) {
  const spellings = [];
  for (let turn = 0; turn < 8; turn++) {
    // Flipping over the diagonal and over the vertical, by turns, visits all eight symmetries.
    points = points.map(([row, column]) => (turn % 2 ? [row, -column] : [column, row]));
    const codes = points.map(([row, column]) => row * ROW + column).sort((a, b) => a - b);
    spellings.push(codes.map((code) => code - codes[0]).join());
  }
  return spellings.sort()[0];
}
