// The data that reports/page/documents.py writes into the page.

/**
 * @typedef {import("../../player/web/charts/steps.js").Stored} Step
 *
 * @typedef {Listed & import("../../player/web/frames/pace.js").Paced} Listing What the sheets need of a chart.
 *
 * @typedef {object} Listed
 * @property {number} number The running number, from 1.
 * @property {string} id
 * @property {string | null} name
 * @property {string} author
 * @property {string} genre
 * @property {string} pack The key of its pack.
 * @property {string} shelf
 * @property {string} size As in the address: "8x8".
 * @property {number} area
 * @property {string} grade
 * @property {number} effort
 * @property {number} steps
 * @property {string[]} techniques Those inside its what-ifs too.
 * @property {string[]} findings The kinds of finding against it.
 * @property {string} fingerprint
 * @property {string} answer
 *
 * @typedef {{chart: number, fingerprint: string, answer: string}} Beside Perhaps turned or mirrored.
 * @typedef {{kind: string, title: string, chart: number, text: string, step: number | null, beside: Beside | null,
 *   compareAnswers: boolean}} Finding
 * @typedef {{label: string, value: string, note?: string, missed?: boolean}} Fact
 *
 * @typedef {object} Play What playtesters did with a chart.
 * @property {Fact[]} facts
 * @property {string | null} caution
 * @property {string[]} comments
 * @property {number[]} stalled Seconds, for each square in reading order.
 * @property {number[]} wrong Attempts, for each square.
 * @property {{step: number, text: string}[]} needed
 *
 * @typedef {{steps: Step[]}} Solve
 * @typedef {Solve & {where: string, note: string[], link: string, proved: Fact[], figures: Fact[], play: Play | null,
 *   pace: import("../../player/web/frames/pace.js").Pace}} Details
 *
 * @typedef {{key: string, identity: string, name: string, title: string, shelves: {name: string, title: string}[]}} ListedPack
 *
 * @typedef {object} Index
 * @property {string} player
 * @property {ListedPack[]} packs
 * @property {{name: string, title: string, techniques: string[], summaries: Record<string, string>}[]} genres
 * @property {Listing[]} charts
 * @property {Finding[]} findings
 */

/** @param {string} id */
const stored = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");

/** @type {Index} */
export const INDEX = stored("index");

/** @param {number} number */
export const listingAt = (number) => INDEX.charts[number - 1];

/** Parsed only when its chart is opened. @param {Listing} listing @returns {Details} */
export const detailsOf = (listing) => stored(`chart-${listing.number}`);
