// An attempt's start and finish at the server. What is still to be sent is saved with the attempt.
import { announceChange } from "../dialogs/updates.js";
import { change, retryDelay } from "./requests.js";
/** @import {Attempt} from "../game/attempt.js" */

/**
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

/** When each began by the wall clock, and was acknowledged by its own. @type {WeakMap<Attempt, {began: number, acknowledged: Promise<number>}>} */
const starts = new WeakMap();
/** Attempts whose finish is on its first way to the server. @type {WeakSet<Attempt>} */
export const sending = new WeakSet();

/** @param {Attempt} attempt */
export const start = (attempt) => starts.set(attempt, { began: Date.now(), acknowledged: askToStart(attempt) });

/** Asks until that is too late to rank, and returns the attempt's time by then. @param {Attempt} attempt */
async function askToStart(attempt) {
  const { id: chart, fingerprint } = attempt.entry;
  const deadline = setTimeout(() => attempt.makeLocalOnly(UNANSWERED), START_DEADLINE);
  while (!attempt.localOnly && !attempt.data.id) {
    const reply = await change("POST", "attempts", { chart, fingerprint, key: attempt.data.key }).catch(() => null);
    if (reply?.ok) attempt.keep({ id: reply.body.attempt });
    else if (reply) attempt.makeLocalOnly([404, 409].includes(reply.status) ? CHANGED : UNANSWERED);
    else await new Promise((resume) => setTimeout(resume, retryDelay(0)));
  }
  clearTimeout(deadline);
  return attempt.milliseconds;
}

/** @param {Attempt} attempt @param {string[]} answer */
export async function finish(attempt, answer) {
  const start = starts.get(attempt);
  attempt.keep({ answer });
  sending.add(attempt);
  if (start) {
    // The attempt's clock may have stood still while the device slept, and that time counts.
    const solved = Math.max(attempt.milliseconds, Date.now() - start.began);
    attempt.keep({ clock: { acknowledged: await start.acknowledged, solved } });
  }
  await deliver(attempt);
}

/** Sends a finish, until the server has answered it. @param {Attempt} attempt */
export async function deliver(attempt, failures = 0) {
  const [{ id, answer, clock }, { aided, localOnly }] = [attempt.data, attempt];
  const body = { answer, clock, aided, local_only: !clock || Boolean(localOnly) };
  try {
    const reply = id && (await change("POST", `attempts/${id}/finish`, body));
    const verdict = reply && (reply.ok ? (reply.body.reason ?? "ranked") : "refused");
    attempt.keep({ answer: undefined, clock: undefined, verdict });
    if (verdict === "local-only") attempt.makeLocalOnly(LATE);
  } catch {
    setTimeout(() => deliver(attempt, failures + 1), retryDelay(failures));
  }
  sending.delete(attempt);
  announceChange();
}
