// Playtest records in the browser's storage, one for each chart. Each change reads first, as another tab may have written.
import { BLANK, EMPTY, FILLED } from "../charts/chart.js";

/**
 * @typedef {[at: number, kind: string, changes: string]} Move Changes read "4#5.", because saves need the room.
 * @typedef {object} Record
 * @property {string} key
 * @property {string | null} [server] Where it was played, as in `Records.server`. Version 1 did not say.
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

export const MAX_MOVES = 5000;
export const MAX_COMMENT = 2000;

// `crypto.randomUUID` is missing on plain HTTP, which is how a phone reaches a laptop.
const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export class Records {
  /** The path of the server that this page came from. Null on a static site. @type {string | null} */
  server = null;

  /** @param {import("../game/store.js").Values} storage @param {boolean} [wanted] Whether the site asks for playtests. */
  constructor(storage, wanted) {
    this.wanted = wanted;
    this.storage = storage;
  }

  get declined() {
    return this.storage.stored("declined") === true;
  }

  /** Declining also deletes what was recorded. @param {boolean} declined */
  setDeclined(declined) {
    this.storage.store("declined", declined);
    if (!declined) return;
    for (const fingerprint of this.#fingerprints) this.storage.store(`playtest:${fingerprint}`, undefined);
    this.storage.store("playtests", []);
  }

  /** @returns {string} */
  get tester() {
    if (!this.storage.stored("tester")) this.storage.store("tester", randomKey());
    return this.storage.stored("tester");
  }

  /** @returns {string[]} */
  get #fingerprints() {
    return this.storage.stored("playtests") ?? [];
  }

  get all() {
    return this.#fingerprints.flatMap((fingerprint) => this.#at(fingerprint) ?? []);
  }

  /** Play on another site of the same host is none of this server's business. @param {{server?: string | null}} [played] */
  isOfThisServer({ server = this.server } = {}) {
    return server === this.server;
  }

  get undelivered() {
    return this.all.filter(({ revision, delivered }) => revision > delivered);
  }

  /** Returns the new attempt's key, even if the tester has declined and there is no record. @param {string} fingerprint */
  begin(fingerprint) {
    const key = randomKey();
    if (this.declined || !this.wanted) return key;
    const unplayed = { device: "unknown", milliseconds: 0, solved: false, aided: false, moves: [] };
    this.#put({ key, server: this.server, fingerprint, revision: 0, delivered: 0, ...unplayed });
    this.storage.store("playtests", [...new Set([...this.#fingerprints, fingerprint])]);
    return key;
  }

  /** @param {import("../game/attempt.js").Attempt} attempt */
  of({ entry, data }) {
    const record = this.#at(entry.fingerprint);
    return record?.key === data?.key ? record : undefined;
  }

  /** Does nothing to an attempt that has no record. @param {import("../game/attempt.js").Attempt} attempt @param {(record: Record) => void} change */
  update(attempt, change) {
    const record = this.of(attempt);
    if (!record) return;
    change(record);
    this.#put({ ...record, revision: record.revision + 1 });
  }

  /** @param {Record} sent */
  markDelivered({ fingerprint, key, revision }) {
    const record = this.#at(fingerprint);
    if (record?.key === key) this.#put({ ...record, delivered: revision });
  }

  /** Frees the room of the moves that the server holds. The rest stays, so that the rating can be seen and changed. */
  forgetDeliveredMoves() {
    for (const record of this.all) {
      const { solved, revision, delivered, moves } = record;
      if (solved && revision === delivered && moves.length) this.#put({ ...record, moves: [] });
    }
  }

  /** A record as the server and the report read it. @param {Record} record */
  written({ key, revision, fingerprint, device, milliseconds, solved, aided, moves, difficulty, fun, comment }) {
    const attempt = { key, revision, tester: this.tester, fingerprint, device, milliseconds, solved, aided };
    return { ...attempt, practice: false, moves: moves.map(writtenMove), difficulty, fun, comment };
  }

  /** The text of the file that a tester sends. */
  file() {
    const attempts = this.all.map((record) => this.written(record));
    return JSON.stringify({ format: "chartwright-playtest", version: 1, attempts });
  }

  /** Another site of the host may have recorded this chart. @param {string} fingerprint @returns {Record | undefined} */
  #at(fingerprint) {
    return this.wanted ? this.storage.stored(`playtest:${fingerprint}`) : undefined;
  }

  /** @param {Record} record */
  #put(record) {
    this.storage.store(`playtest:${record.fingerprint}`, record);
  }
}

/** @param {Move} move */
function writtenMove([at, kind, changes]) {
  /** @param {string} mark */
  const squares = (mark) => changes.match(RegExp(`\\d+(?=[${mark}])`, "g"))?.map(Number);
  return { at, kind, filled: squares(FILLED), empty: squares(EMPTY), cleared: squares(BLANK) };
}
