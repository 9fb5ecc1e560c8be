// The register of genres. A new genre is a folder like these two, and one more item in GENRES.
import { chainedBlock } from "./chained/index.js";
import { island } from "./island/index.js";
/** @import {Chart, Marks} from "../charts/chart.js" */

/**
 * @typedef {{rule: string, text: string, squares: number[]}} Violation
 * @typedef {{text: string, squares: number[], related: number[]}} Inspection
 *
 * @typedef {object} Rules
 * @property {(chart: Chart, marks: Marks) => Violation[]} violations Rules broken whatever the blanks become.
 * @property {(chart: Chart, marks: Marks) => boolean} isSolved
 * @property {(chart: Chart, marks: Marks) => boolean} isFull Whether the marks look like a whole answer.
 * @property {(chart: Chart, marks: Marks) => number[]} metClues The clues whose number is reached exactly.
 * @property {(chart: Chart, marks: Marks, clue: number) => Inspection} inspect
 *
 * @typedef {object} Art
 * @property {Record<string, string[]>} palette Custom properties, each as [light, dark, high contrast].
 * @property {Record<string, string>} layers The style of each layer of paths, lowest first. The board itself
 *   fills three, which must be among them: ground, grid and frame.
 * @property {string[]} overHighlights The layers that no highlight may hide.
 * @property {Record<string, string>} [key] What its further colours mean, by the name of a swatch.
 * @property {(chart: Chart, marks: Marks) => ArrayLike<number>} looks A number a square, for `drawSquare`.
 * @property {import("../board/tiles.js").DrawSquare} drawSquare
 *
 * @typedef {object} Play
 * @property {import("../game/game.js").Tool[]} tools
 * @property {boolean} toolsToggle Whether a tool takes its own mark off again.
 * @property {string} secondaryMark What a right-click marks.
 * @property {boolean} emptyIsOptional Whether a chart can be finished without marking its empty squares.
 * @property {string} emptyWord What a square that is not filled is, in a sentence.
 * @property {boolean} strictClock Whether a clock change or a suspension makes an attempt local only.
 *
 * @typedef {{picture: string, caption: string, broken?: string, inspect?: number}} Figure
 *   `broken` is the rule that it breaks; `inspect` is a clue to inspect.
 *
 * @typedef {object} Lesson What the help says. Pictures are as `drawnChart` reads them.
 * @property {string} tagline
 * @property {string} cover
 * @property {string} reminder
 * @property {string} goal
 * @property {string} ending
 * @property {[text: string, ...figures: Figure[]][]} rules
 * @property {[picture: string, caption: string][]} demonstration
 * @property {{takeOff: string, rightClick: string, inspect: string}} controls
 * @property {string[]} tips
 * @property {[question: string, answer: string][]} questions
 *
 * @typedef {object} Genre
 * @property {string} name
 * @property {string} title
 * @property {string} linkName Its name on puzz.link.
 * @property {number} smallestClue
 * @property {boolean} pzprv3MarksApart Whether a pzprv3 file has a grid of clues and then one of marks.
 * @property {Record<string, string>} words What each mark is called.
 * @property {Rules} rules
 * @property {Art} art
 * @property {Play} play
 * @property {Lesson} lesson
 */

/** @type {Genre[]} */
export const GENRES = [island, chainedBlock];

/** @param {{genre: string}} chart */
export function genreOf(chart) {
  const genre = GENRES.find(({ name }) => name === chart.genre);
  if (!genre) throw new Error(`Unknown genre: ${chart.genre}`);
  return genre;
}
