// An attempt's start and finish at the server. What is still to be sent is saved with the attempt.
import { RefusedRequest, retryDelay } from "./requests.js";
import { announceChange } from "../dialogs/updates.js";

/**
 * @typedef {import("../game/attempt.js").Attempt} Attempt
 * @typedef {{place: number, name: string, milliseconds: number, own: boolean}} Standing
 * @typedef {{entries: Standing[], total: number, own: Standing | null}} Table
 * @typedef {object} Kept What `attempt.data` holds.
 * @property {string} key Of its playtest record.
 * @property {string | null} [server] The one that it was begun on.
 * @property {string} [id] The server's name for it.
 * @property {string[]} [answer] Until the server has acknowledged it.
 * @property {{acknowledged: number, solved: number}} [clock] With the answer: by these the server leaves out its delay.
 * @property {string} [verdict] "ranked", the server's reason for not ranking it, or "refused".
 */

const START_DEADLINE = 5000;

const UNANSWERED = "the server did not answer when the chart was opened";
const CHANGED = "the server's charts have changed since this page was loaded";
const LATE = "its finish did not reach the server within 15 seconds";

export class Ranking {
  /** When each began by the wall clock, and was acknowledged by its own. @type {WeakMap<Attempt, {began: number, acknowledged: Promise<number>}>} */
  #starts = new WeakMap();
  /** By fingerprint. Screens may hold other copies of these. @type {Map<string, Attempt>} */
  #finished = new Map();
  /** Attempts whose finish is on its first way to the server. @type {WeakSet<Attempt>} */
  sending = new WeakSet();
  #server;

  /** @param {Pick<import("./requests.js").Server, "read" | "readOwn" | "change">} server */
  constructor(server) {
    this.#server = server;
  }

  /** @param {Attempt} attempt */
  start(attempt) {
    const began = Date.now();
    const timer = setTimeout(() => attempt.makeLocalOnly(UNANSWERED), START_DEADLINE);
    const answered = this.#ask(attempt).finally(() => clearTimeout(timer));
    this.#starts.set(attempt, { began, acknowledged: answered.then(() => attempt.milliseconds) });
  }

  /** @param {Attempt} attempt @param {string[]} answer */
  async finish(attempt, answer) {
    if (!attempt.data) return;
    const start = this.#starts.get(attempt);
    keep(attempt, { answer });
    this.#finished.set(attempt.entry.fingerprint, attempt);
    this.sending.add(attempt);
    if (start) {
      // The attempt's clock may have stood still while the device slept, and that time counts.
      const solved = Math.max(attempt.milliseconds, Date.now() - start.began);
      const acknowledged = await start.acknowledged;
      keep(attempt, { clock: { acknowledged, solved } });
    }
    await this.#deliver(attempt);
  }

  /** Sends a finish that an earlier page could not. @param {Attempt} attempt */
  resume(attempt) {
    if (!attempt.data?.answer) return;
    this.#finished.set(attempt.entry.fingerprint, attempt);
    this.#deliver(attempt);
  }

  /** The copy that hears from the server. @param {Attempt} attempt */
  latest(attempt) {
    return this.#finished.get(attempt.entry.fingerprint) ?? attempt;
  }

  /** @param {Attempt} attempt @param {number} limit @returns {Promise<Table>} */
  table({ entry: { id, fingerprint } }, limit) {
    return this.#server.read(`rankings/${id}?${new URLSearchParams({ fingerprint, limit: String(limit) })}`);
  }

  /** @returns {Promise<{fingerprint: string, place: number, total: number}[]>} */
  async places() {
    return (await this.#server.readOwn("players/me/places"))?.places ?? [];
  }

  /** Asks for the start, until that is too late to rank. @param {Attempt} attempt */
  async #ask(attempt) {
    const { id: chart, fingerprint } = attempt.entry;
    for (let failures = 0; !attempt.localOnly; failures++) {
      try {
        const answer = await this.#server.change("POST", "attempts", { chart, fingerprint, key: attempt.data.key });
        return keep(attempt, { id: answer.attempt });
      } catch (error) {
        if (error instanceof RefusedRequest)
          attempt.makeLocalOnly([404, 409].includes(error.status) ? CHANGED : UNANSWERED);
        else await new Promise((resume) => setTimeout(resume, retryDelay(failures)));
      }
    }
  }

  /** @param {Attempt} attempt */
  async #deliver(attempt, failures = 0) {
    try {
      const verdict = attempt.data.id && (await this.#verdict(attempt));
      keep(attempt, { answer: undefined, clock: undefined, verdict });
      if (verdict === "local-only") attempt.makeLocalOnly(LATE);
    } catch {
      setTimeout(() => this.#deliver(attempt, failures + 1), retryDelay(failures));
    }
    this.sending.delete(attempt);
    announceChange();
  }

  /** @param {Attempt} attempt @returns {Promise<string>} */
  async #verdict({ data: { id, answer, clock }, aided, localOnly }) {
    try {
      const body = { answer, clock, aided, local_only: !clock || Boolean(localOnly) };
      return (await this.#server.change("POST", `attempts/${id}/finish`, body)).reason ?? "ranked";
    } catch (error) {
      if (error instanceof RefusedRequest) return "refused";
      throw error;
    }
  }
}

/** @param {Attempt} attempt @param {Partial<Kept>} changes */
const keep = (attempt, changes) => attempt.keep({ ...attempt.data, ...changes });
