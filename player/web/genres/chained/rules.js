// The rules of Chained Block.
import { BLANK, EMPTY, FILLED, counted, spokenList, squareName, squareNames } from "../../charts/chart.js";
import { neighbours } from "../../charts/regions.js";
import { blocksAndChains, sameShapes } from "./blocks.js";
/** @import {Chart} from "../../charts/chart.js" */
/** @import {Rules, Violation} from "../index.js" */
/** @import {Block} from "./blocks.js" */

/** @param {Chart} chart @param {Block} block */
const blockName = (chart, block) => squareName(chart, block.clues[0] ?? block.squares[0]);

/** @param {Chart} chart @param {Block} block */
const hasItsArea = (chart, { clues, squares }) => clues.length === 1 && chart.clues[clues[0]] === squares.length;

/** @param {Chart} chart @param {string} marks @param {Block} block */
function isWalledIn(chart, marks, block) {
  const { sides } = neighbours(chart);
  return block.squares.every((square) => sides[square].every((side) => marks[side] !== BLANK));
}

/** @type {Rules["violations"]} */
export function violations(chart, marks) {
  const { blocks, chains } = blocksAndChains(chart, marks);
  const finished = (/** @type {Block} */ block) => hasItsArea(chart, block) || isWalledIn(chart, marks, block);
  return [
    ...blocks.flatMap((block) => wrongNumber(chart, marks, block)),
    ...chains.flatMap((chain) => (chain.length === 1 && finished(chain[0]) ? loneBlock(chart, marks, chain[0]) : [])),
    ...chains.flatMap((chain) => (chain.length > 1 ? repeatedShapes(chart, chain.filter(finished)) : [])),
  ];
}

/**
 * A block holds exactly one number, and its area is that number.
 * @param {Chart} chart @param {string} marks @param {Block} block @returns {Violation[]}
 */
function wrongNumber(chart, marks, block) {
  const { clues, squares } = block;
  const number = chart.clues[clues[0]];
  /** @param {string} rule @param {string} fault */
  const broken = (rule, fault) => [{ rule, text: `The block at ${blockName(chart, block)} ${fault}.`, squares }];
  if (clues.length > 1) return broken("several-numbers", `holds more than one number: ${squareNames(chart, clues)}`);
  if (!clues.length) return isWalledIn(chart, marks, block) ? broken("no-number", "has no number") : [];
  if (typeof number !== "number" || squares.length === number) return [];
  const area = `${counted(squares.length, "square")} for a ${number}`;
  if (squares.length > number) return broken("block-area", `is too large: ${area}`);
  return isWalledIn(chart, marks, block) ? broken("block-area", `is too small: ${area}`) : [];
}

/**
 * Every chain has at least two blocks.
 * @param {Chart} chart @param {string} marks @param {Block} block @returns {Violation[]}
 */
function loneBlock(chart, marks, block) {
  const { sides, corners } = neighbours(chart);
  const beside = new Set(block.squares.flatMap((square) => sides[square]));
  const isOpen = (/** @type {number} */ corner) => marks[corner] === BLANK && !beside.has(corner);
  if (block.squares.some((square) => corners[square].some(isOpen))) return [];
  const text = `The block at ${blockName(chart, block)} meets no other block at a corner.`;
  return [{ rule: "lone-block", text, squares: block.squares }];
}

/**
 * No two blocks in one chain have the same shape.
 * @param {Chart} chart @param {Block[]} chain @returns {Violation[]}
 */
function repeatedShapes(chart, chain) {
  return sameShapes(chart, chain, ({ squares }) => squares).map((alike) => ({
    rule: "repeated-shape",
    text: `The blocks at ${spokenList(alike.map((block) => blockName(chart, block)))} have the same shape, in one chain.`,
    squares: alike.flatMap((block) => block.squares),
  }));
}

/** Notes are optional, so shading as many squares as the numbers add up to also fills a board. @type {Rules["isFull"]} */
export function isFull(chart, marks) {
  let area = 0;
  for (const clue of chart.clues) area += clue === "?" ? Infinity : (clue ?? 0);
  return !marks.includes(BLANK) || marks.split(FILLED).length - 1 >= area;
}

/** @type {Rules["isSolved"]} */
export function isSolved(chart, marks) {
  const fits = (/** @type {Block} */ block) => hasItsArea(chart, block) || chart.clues[block.clues[0]] === "?";
  return blocksAndChains(chart, marks).blocks.every(fits) && !violations(chart, marks.replaceAll(BLANK, EMPTY)).length;
}

/** @type {Rules["metClues"]} */
export const metClues = (chart, marks) =>
  blocksAndChains(chart, marks).blocks.flatMap((block) => (hasItsArea(chart, block) ? block.clues : []));

/** @type {Rules["inspect"]} */
export function inspect(chart, marks, clue) {
  const { blocks, blockOf, chains, chainOf } = blocksAndChains(chart, marks);
  const block = blocks[blockOf[clue]];
  const others = chains[chainOf[blockOf[clue]]].filter((other) => other !== block);
  const firstSquares = others.map((other) => other.clues[0] ?? other.squares[0]);
  const chain = others.length
    ? `Its chain has ${others.length + 1} blocks, with ${squareNames(chart, firstSquares)}.`
    : "It meets no other block yet.";
  const area = `${counted(block.squares.length, "square")}: ${squareNames(chart, block.squares)}`;
  return {
    text: `The ${chart.clues[clue]} at ${squareName(chart, clue)} has a block of ${area}. ${chain}`,
    squares: block.squares,
    related: others.flatMap((other) => other.squares),
  };
}
