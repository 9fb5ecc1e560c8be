// The curation file that `chartwright curate` and `build` read. Charts are named by fingerprint.
import { fingerprint, readLink } from "../../player/web/charts/links.js";

const FORMAT = "chartwright-curation";
const VERSION = 1;

/**
 * The report changes only `starred` and `rejected`. Whatever else an opened file held is saved again as it was.
 * @typedef {{format: string, version: number, starred: string[], rejected: string[]}} Curation
 * @typedef {"starred" | "rejected"} Verdict
 */

/** @returns {Curation} */
export const emptyCuration = () => ({ format: FORMAT, version: VERSION, starred: [], rejected: [] });

/** @param {string} text @returns {Curation} @throws {Error} With a message for the user. */
export function readCuration(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error("It is not JSON. Is a comma or a quote missing or spare?");
  }
  if (file?.format !== FORMAT) throw new Error(`It is not a curation file, which starts with "format": "${FORMAT}".`);
  if ((file.version ?? VERSION) !== VERSION) {
    throw new Error(`Its version is ${file.version}, and this report reads version ${VERSION}. Upgrade Chartwright.`);
  }
  const [starred, rejected] = ["starred", "rejected"].map((key) => {
    const links = file[key] ?? [];
    if (!Array.isArray(links) || links.some((link) => typeof link !== "string")) {
      throw new Error(`Its "${key}" is not a list of links.`);
    }
    return [...new Set(links.map((link) => fingerprint(readLink(link).chart)))];
  });
  return { ...file, version: VERSION, starred, rejected };
}

/** Gives a chart a verdict in place of any other, or takes it off. @param {Curation} curation @param {string} chart @param {Verdict} verdict */
export function toggled(curation, chart, verdict) {
  const without = (/** @type {string[]} */ list) => list.filter((other) => other !== chart);
  const changed = { ...curation, starred: without(curation.starred), rejected: without(curation.rejected) };
  if (verdictOn(curation, chart) !== verdict) changed[verdict].push(chart);
  return changed;
}

/** Rejection wins, as it does in `curate`. @param {Curation} curation @param {string} chart */
export const verdictOn = ({ starred, rejected }, chart) =>
  rejected.includes(chart) ? "rejected" : starred.includes(chart) ? "starred" : "undecided";

/** An opened file, with the decisions already made on charts that it does not mention. @param {Curation} made @param {Curation} opened */
export function merged(made, opened) {
  const unmentioned = (/** @type {string[]} */ list) => list.filter((at) => verdictOn(opened, at) === "undecided");
  return {
    ...made,
    ...opened,
    starred: [...opened.starred, ...unmentioned(made.starred)],
    rejected: [...opened.rejected, ...unmentioned(made.rejected)],
  };
}
