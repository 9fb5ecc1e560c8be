// An attempt's start and finish at the server. What is still to be sent is saved with the attempt.
import { retryDelay } from "./requests.js";
import { announceChange } from "../dialogs/updates.js";
/** @import {Attempt} from "../game/attempt.js" */

/**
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
  /** Attempts whose finish is on its first way to the server. @type {WeakSet<Attempt>} */
  sending = new WeakSet();
  #server;

  /** @param {Pick<import("./requests.js").Server, "read" | "change">} server */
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
    attempt.keep({ answer });
    this.sending.add(attempt);
    if (start) {
      // The attempt's clock may have stood still while the device slept, and that time counts.
      const solved = Math.max(attempt.milliseconds, Date.now() - start.began);
      attempt.keep({ clock: { acknowledged: await start.acknowledged, solved } });
    }
    await this.deliver(attempt);
  }

  /** @param {Attempt} attempt @param {number} limit @returns {Promise<Table | null>} */
  table({ entry: { id, fingerprint } }, limit) {
    return this.#server.read(`rankings/${id}?${new URLSearchParams({ fingerprint, limit: String(limit) })}`);
  }

  /** @returns {Promise<{places: {fingerprint: string, place: number, total: number}[]} | null>} */
  places() {
    return this.#server.read("players/me/places", { places: [] });
  }

  /** Asks for the start, until that is too late to rank. @param {Attempt} attempt */
  async #ask(attempt) {
    const { id: chart, fingerprint } = attempt.entry;
    const body = { chart, fingerprint, key: attempt.data.key };
    for (let failures = 0; !attempt.localOnly; failures++) {
      const reply = await this.#server.change("POST", "attempts", body).catch(() => null);
      if (reply?.ok) return attempt.keep({ id: reply.body.attempt });
      if (reply) return attempt.makeLocalOnly([404, 409].includes(reply.status) ? CHANGED : UNANSWERED);
      await new Promise((resume) => setTimeout(resume, retryDelay(failures)));
    }
  }

  /** Sends a finish, until the server has answered it. @param {Attempt} attempt */
  async deliver(attempt, failures = 0) {
    const [{ id, answer, clock }, { aided, localOnly }] = [attempt.data, attempt];
    const body = { answer, clock, aided, local_only: !clock || Boolean(localOnly) };
    try {
      const reply = id && (await this.#server.change("POST", `attempts/${id}/finish`, body));
      const verdict = reply && (reply.ok ? (reply.body.reason ?? "ranked") : "refused");
      attempt.keep({ answer: undefined, clock: undefined, verdict });
      if (verdict === "local-only") attempt.makeLocalOnly(LATE);
    } catch {
      setTimeout(() => this.deliver(attempt, failures + 1), retryDelay(failures));
    }
    this.sending.delete(attempt);
    announceChange();
  }
}
