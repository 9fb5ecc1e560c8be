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

export class LiveVerdict {
  /** Null while there are no clues. @type {Verdict | null} */
  verdict = null;
  /** The chart that it is about. */
  link = "";
  /** @type {(() => void)[]} */
  listeners = [];
  #job = new AbortController();
  /** Finished verdicts, so that undo shows one at once. @type {Map<string, Verdict>} */
  #finished = new Map();

  /** Tells no listener: the caller is about to redraw. @param {import("./draft.js").Chart} chart */
  judge(chart) {
    const link = clueSquares(chart).length ? fingerprint(chart) : "";
    if (link === this.link) return;
    this.#job.abort();
    this.link = link;
    this.verdict = link ? (this.#finished.get(link) ?? {}) : null;
    if (link && !this.#finished.has(link)) this.#ask(link);
  }

  /** @param {string} link */
  async #ask(link) {
    const { signal } = (this.#job = new AbortController());
    /** @type {Verdict} */
    let known = {};
    const publish = () => {
      if (signal.aborted || this.verdict === known) return;
      this.verdict = known;
      for (const listener of this.listeners) listener();
    };
    try {
      await follow("verdict", { link }, signal, (piece) => {
        known = { ...known, ...piece };
        if (known.steps) publish();
        else setTimeout(publish, WAIT_FOR_STEPS);
      });
    } catch (error) {
      known = { failure: messageOf(error) };
      setTimeout(() => signal.aborted || this.#ask(link), RETRY_MILLISECONDS);
      return publish();
    }
    if (signal.aborted || known.answers === null) return;
    this.#finished.set(link, known);
    if (this.#finished.size > REMEMBERED) this.#finished.delete([...this.#finished.keys()][0]);
  }
}

/** The squares where the two answers differ. @param {Verdict | null} verdict */
export function differingSquares(verdict) {
  const [first, second] = [verdict?.answer?.join(""), verdict?.other?.join("")];
  return first && second ? differences(first, second) : [];
}

/** Every technique used, inside what-ifs too. @param {Step[]} steps @returns {string[]} */
export const techniquesUsed = (steps) =>
  steps.flatMap((step) => [step.technique, ...techniquesUsed(step.refutation ?? [])]);
