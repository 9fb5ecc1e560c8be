// The verdict on the open draft. It is dropped the moment that the clues change, so it is never stale.
import { differences } from "../../../player/web/charts/chart.js";
import { fingerprint } from "../../../player/web/charts/links.js";
import { follow, messageOf } from "../server.js";
import { clueSquares } from "./draft.js";

/**
 * @typedef {import("../../../player/web/charts/steps.js").Stored} Step
 * @typedef {[row: number, column: number][]} Squares
 *
 * @typedef {object} Verdict Its fields arrive in about this order.
 * @property {0 | 1 | 2 | null} [answers]
 * @property {string[] | null} [answer]
 * @property {string[] | null} [other]
 * @property {string | null} [grade]
 * @property {number | null} [effort]
 * @property {Step[]} [steps]
 * @property {Record<string, string>} [summaries] What each technique is.
 * @property {import("../../../player/web/frames/pace.js").Pace} [pace]
 * @property {Squares} [undecided]
 * @property {string | null} [stall]
 * @property {Squares} [conflict]
 * @property {string[]} [missed]
 * @property {Squares} [spare]
 * @property {Squares} [unsettled]
 * @property {string} [failure]
 */

const REMEMBERED = 200;
/** The count of answers is shown alone only if the steps take longer than this, or the page would flicker. */
const WAIT_FOR_STEPS = 120;
const RETRY_MILLISECONDS = 3000;

/** Null while there are no clues. @type {Verdict | null} */
export let verdict = null;
/** The chart that it is about. */
let judged = "";
let job = new AbortController();
/** Finished verdicts, so that undo shows one at once. @type {Map<string, Verdict>} */
const finished = new Map();

/** @param {import("./draft.js").Chart} chart @param {() => void} changed Hears of each piece that comes later. */
export function judge(chart, changed) {
  const link = clueSquares(chart).length ? fingerprint(chart) : "";
  if (link === judged) return;
  job.abort();
  judged = link;
  verdict = link ? (finished.get(link) ?? {}) : null;
  if (link && !finished.has(link)) request(link, changed);
}

/** @param {string} link @param {() => void} changed */
async function request(link, changed) {
  const { signal } = (job = new AbortController());
  /** @type {Verdict} */
  let known = {};
  const publish = () => {
    if (signal.aborted || verdict === known) return;
    verdict = known;
    changed();
  };
  try {
    await follow("verdict", { link }, signal, (piece) => {
      known = { ...known, ...piece };
      if (known.steps) publish();
      else setTimeout(publish, WAIT_FOR_STEPS);
    });
  } catch (error) {
    known = { failure: messageOf(error) };
    setTimeout(() => signal.aborted || request(link, changed), RETRY_MILLISECONDS);
    return publish();
  }
  if (signal.aborted || known.answers === null) return;
  finished.set(link, known);
  if (finished.size > REMEMBERED) finished.delete([...finished.keys()][0]);
}

/** The squares where the two answers differ. */
export const differingSquares = () =>
  verdict?.answer && verdict.other ? differences(verdict.answer.join(""), verdict.other.join("")) : [];
