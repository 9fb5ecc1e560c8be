// Playtest records in the browser's storage, one for each chart. Each change reads first, as another tab may have written.
import { BLANK, EMPTY, FILLED } from "../charts/chart.js";
import { RECORDING, SERVER, keep, stored } from "./storage.js";
/** @import {Attempt} from "../game/attempt.js" */

/**
 * @typedef {[at: number, kind: string, changes: string]} Move Changes read "4#5.", because saves need the room.
 * @typedef {object} Record
 * @property {string} key
 * @property {string | null} [server] Where it was played, as in `SERVER`. Version 1 did not say.
 * @property {number} revision
 * @property {number} delivered The last revision that the server acknowledged.
 * @property {string} fingerprint
 * @property {string} device
 * @property {number} milliseconds
 * @property {boolean} solved
 * @property {boolean} aided
 * @property {Move[]} moves
 * @property {string} [difficulty]
 * @property {boolean} [fun]
 * @property {string} [comment]
 */

// `crypto.randomUUID` is missing on plain HTTP, which is how a phone reaches a laptop.
const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @returns {string[]} */
const fingerprints = () => stored("playtests") ?? [];

/** Another site of the host may have recorded this chart. @param {string} fingerprint @returns {Record | undefined} */
const at = (fingerprint) => (RECORDING ? stored(`playtest:${fingerprint}`) : undefined);

/** @param {Record} record */
const put = (record) => keep(`playtest:${record.fingerprint}`, record);

export const all = () => fingerprints().flatMap((fingerprint) => at(fingerprint) ?? []);

export function deleteAll() {
  for (const fingerprint of fingerprints()) keep(`playtest:${fingerprint}`, undefined);
  keep("playtests", []);
}

/** @returns {string} */
export function tester() {
  if (!stored("tester")) keep("tester", randomKey());
  return stored("tester");
}

/** Returns the new attempt's key, even if the tester has declined and there is no record. @param {string} fingerprint */
export function begin(fingerprint) {
  const key = randomKey();
  if (!RECORDING || stored("declined")) return key;
  const unplayed = { device: "unknown", milliseconds: 0, solved: false, aided: false, moves: [] };
  put({ key, server: SERVER, fingerprint, revision: 0, delivered: 0, ...unplayed });
  keep("playtests", [...new Set([...fingerprints(), fingerprint])]);
  return key;
}

/** @param {Attempt} attempt */
export function of({ entry, data }) {
  const record = at(entry.fingerprint);
  return record?.key === data?.key ? record : undefined;
}

/** Does nothing to an attempt that has no record. @param {Attempt} attempt @param {(record: Record) => void} change */
export function update(attempt, change) {
  const record = of(attempt);
  if (!record) return;
  change(record);
  put({ ...record, revision: record.revision + 1 });
}

/** Frees the room of a finish's moves. The rest stays, so that the rating can be seen and changed. @param {Record} sent */
export function markDelivered({ fingerprint, key, revision, solved }) {
  const record = at(fingerprint);
  if (record?.key === key) put({ ...record, delivered: revision, ...(solved && { moves: [] }) });
}

/** A record as the server and the report read it. @param {Record} record */
export function written({
  key,
  revision,
  fingerprint,
  device,
  milliseconds,
  solved,
  aided,
  moves,
  difficulty,
  fun,
  comment,
}) {
  const attempt = { key, revision, tester: tester(), fingerprint, device, milliseconds, solved, aided };
  return { ...attempt, practice: false, moves: moves.map(writtenMove), difficulty, fun, comment };
}

/** @param {Move} move */
function writtenMove([at, kind, changes]) {
  /** @param {string} mark */
  const squares = (mark) => changes.match(RegExp(`\\d+(?=[${mark}])`, "g"))?.map(Number);
  return { at, kind, filled: squares(FILLED), empty: squares(EMPTY), cleared: squares(BLANK) };
}
