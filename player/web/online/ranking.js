// An attempt's start and finish at the server. What is still to be sent is saved with the attempt.
import { Refusal, retryDelay } from "./server.js";

/**
 * @typedef {import("../seam.js").Attempt} Attempt
 * @typedef {{place: number, name: string, milliseconds: number, own: boolean}} Standing
 * @typedef {{entries: Standing[], total: number, own: Standing | null}} Table
 * @typedef {object} Kept What `attempt.data` holds.
 * @property {string} key Of its playtest record.
 * @property {string} [id] The server's name for it.
 * @property {string[]} [answer] Until the server has acknowledged it.
 * @property {string} [verdict] "ranked", the server's reason for not ranking it, or "refused".
 */

const START_DEADLINE = 5000;
/** The server's clock runs until a finish arrives, so after this long its time is no longer the player's. */
const FINISH_DEADLINE = 15_000;

const UNANSWERED = "the server did not answer when the chart was opened";
const CHANGED = "the server's charts have changed since this page was loaded";
const LATE = "the server could not be reached when it was solved";

export class Ranking {
  /** Hears when a finish has been sent, or has failed to be. @type {(attempt: Attempt) => void} */
  changed = () => {};
  /** @type {WeakMap<Attempt, Promise<void>>} */
  #starts = new WeakMap();
  /** Attempts whose finish is on its first way to the server. @type {WeakSet<Attempt>} */
  sending = new WeakSet();

  /** @param {Pick<import("./server.js").Server, "name" | "rename" | "read" | "change">} server */
  constructor(server) {
    this.server = server;
  }

  /** @param {Attempt} attempt */
  start(attempt) {
    const { id: chart, fingerprint } = attempt.entry;
    const asked = this.server.change("POST", "attempts", { chart, fingerprint, key: attempt.data.key });
    const timer = setTimeout(() => attempt.makeLocalOnly(UNANSWERED), START_DEADLINE);
    const started = asked.then(
      (answer) => keep(attempt, { id: answer.attempt }),
      (error) => attempt.makeLocalOnly([404, 409].includes(error.status) ? CHANGED : UNANSWERED),
    );
    this.#starts.set(
      attempt,
      started.finally(() => clearTimeout(timer)),
    );
  }

  /** @param {Attempt} attempt @param {string[]} answer */
  async finish(attempt, answer) {
    if (!attempt.data) return;
    const deadline = performance.now() + FINISH_DEADLINE;
    keep(attempt, { answer });
    this.sending.add(attempt);
    await this.#starts.get(attempt);
    await this.#deliver(attempt, deadline);
  }

  /** Sends a finish that an earlier page could not. @param {Attempt} attempt */
  resume(attempt) {
    if (attempt.data?.answer) this.#deliver(attempt, -Infinity);
  }

  /** @param {Attempt} attempt @param {number} limit @returns {Promise<Table>} */
  table({ entry: { id, fingerprint } }, limit) {
    return this.server.read(`rankings/${id}?${new URLSearchParams({ fingerprint, limit: String(limit) })}`);
  }

  /** @param {Attempt} attempt @param {number} deadline */
  async #deliver(attempt, deadline, failures = 0) {
    try {
      const verdict = attempt.data.id && (await this.#verdict(attempt, performance.now() > deadline));
      keep(attempt, { answer: undefined, verdict });
      if (verdict === "local-only") attempt.makeLocalOnly(LATE);
    } catch {
      setTimeout(() => this.#deliver(attempt, deadline, failures + 1), retryDelay(failures));
      if (failures) return;
    }
    this.sending.delete(attempt);
    this.changed(attempt);
  }

  /** @param {Attempt} attempt @param {boolean} late @returns {Promise<string>} */
  async #verdict({ data: { id, answer }, aided, localOnly }, late) {
    try {
      const body = { answer, aided, local_only: late || Boolean(localOnly) };
      return (await this.server.change("POST", `attempts/${id}/finish`, body)).reason ?? "ranked";
    } catch (error) {
      if (error instanceof Refusal) return "refused";
      throw error;
    }
  }
}

/** @param {Attempt} attempt @param {Partial<Kept>} changes */
const keep = (attempt, changes) => attempt.keep({ ...attempt.data, ...changes });
