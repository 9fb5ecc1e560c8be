// The data that reports/page/documents.py writes into the page.
import { readLink } from "../../player/web/charts/links.js";
import { solveFrames } from "../../player/web/frames/frames.js";

/**
 * @typedef {Listed & import("../../player/web/frames/pace.js").Paced} Listing What the sheets need of a chart.
 *
 * @typedef {object} Listed
 * @property {number} number The running number, from 1.
 * @property {string} id
 * @property {string | null} name
 * @property {string} author
 * @property {string} pack The key of its pack.
 * @property {string} shelf As "pack/shelf".
 * @property {string} size As in the address: "8x8".
 * @property {number} area
 * @property {number} effort
 * @property {number} steps
 * @property {string[]} technique Each as "genre/technique". Those inside its what-ifs too.
 * @property {string[]} findings The kinds of finding against it.
 * @property {string} fingerprint
 * @property {string} answer
 *
 * @typedef {{chart: number, fingerprint: string, answer: string}} Beside Perhaps turned or mirrored.
 * @typedef {{kind: string, title: string, chart: number, text: string, step: number | null, beside: Beside | null}} Finding
 * @typedef {{steps: import("../../player/web/charts/steps.js").Stored[], pace: import("../../player/web/frames/pace.js").Pace}} Solve
 * @typedef {{key: string, identity: string, name: string, title: string, shelves: string[]}} ListedPack
 *
 * @typedef {object} Index
 * @property {string} player
 * @property {ListedPack[]} packs
 * @property {Record<string, string>} genres Their titles.
 * @property {Record<string, Record<string, string>>} summaries Of each genre's techniques.
 * @property {Listing[]} charts
 * @property {Finding[]} findings
 * @property {Record<string, Record<string, string>>} filters The label of each one's values.
 */

/** @param {string} id */
const stored = (id) => document.getElementById(id)?.textContent ?? "";

/** @type {Index} */
export const INDEX = JSON.parse(stored("index"));

/** @param {number} number */
export const listingAt = (number) => INDEX.charts[number - 1];

/** @param {Listing} listing @returns {Solve} */
export const solveOf = (listing) => JSON.parse(stored(`solve-${listing.number}`));

/** @param {{fingerprint: string}} listed */
export const chartOf = ({ fingerprint }) => readLink(fingerprint).chart;

/** @param {Listing} listing @param {number} step */
export const viewAtStep = (listing, step) =>
  solveFrames(chartOf(listing), solveOf(listing).steps).find(({ key }) => key === `${step}`)?.view;

/** As templates/chart.html wrote it, with all text escaped. @param {Listing} listing */
export const pageOf = (listing) => stored(`page-${listing.number}`);
