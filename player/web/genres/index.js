// The register of genres. A new genre is a folder like these two, and one more item in GENRES.
import { chainedBlock } from "./chained/index.js";
import { island } from "./island/index.js";

/**
 * @typedef {import("../charts/chart.js").Chart} Chart
 * @typedef {import("../charts/chart.js").Marks} Marks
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
 * @property {Record<string, string>} layers The style of each layer of paths, lowest first.
 * @property {(chart: Chart, marks: Marks, add: (layer: string, x: number, y: number, path: string) => void) => void} draw
 *
 * @typedef {object} Genre
 * @property {string} name
 * @property {string} title
 * @property {string} linkName Its name on puzz.link.
 * @property {number} smallestClue
 * @property {Record<string, string>} words What each mark is called.
 * @property {Rules} rules
 * @property {Art} art
 */

/** @type {Genre[]} */
export const GENRES = [island, chainedBlock];

/** @param {{genre: string}} chart */
export function genreOf(chart) {
  const genre = GENRES.find(({ name }) => name === chart.genre);
  if (!genre) throw new Error(`Unknown genre: ${chart.genre}`);
  return genre;
}
