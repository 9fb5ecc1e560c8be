// Keeps the server's playtest records and name in step with the browser's, for as long as that takes.
import { retryDelay } from "./requests.js";
import { announceChange } from "../dialogs/updates.js";
/** @import {Record, Records} from "../playtests/records.js" */

export class Uploader {
  #server;
  #records;
  #busy = false;
  #failures = 0;
  #timer = 0;
  /** Keys of records that this server will not take, such as those of another pack. @type {Set<string>} */
  #refused = new Set();

  /** @param {import("./requests.js").Server} server @param {Records} records @param {import("./name.js").Name} name */
  constructor(server, records, name) {
    this.name = name;
    this.#server = server;
    this.#records = records;
  }

  /** Whether the last try to reach the server failed. */
  get failing() {
    return this.#failures > 0;
  }

  /** What to say of something that the server has not acknowledged. @param {string} subject */
  waiting(subject) {
    const later = ", which cannot be reached. It is sent when the server is back, or on your next visit";
    return `${subject} is waiting for the server${this.failing ? later : ""}.`;
  }

  /** @param {Record} record */
  wasRefused(record) {
    return this.#refused.has(record.key) || !this.#records.isOfThisServer(record);
  }

  get withdrawing() {
    return this.#server.storage.stored("withdrawing") === true;
  }

  /** Has the server delete all that it holds of this tester's play. */
  withdraw() {
    this.#server.storage.store("withdrawing", true);
    return this.send();
  }

  /** @param {number} delay */
  sendIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), delay);
  }

  /** One request at a time, so that a record cannot overtake its own withdrawal. */
  async send() {
    if (this.#busy) return;
    this.#busy = true;
    try {
      while (await this.#sendNext()) announceChange();
      this.#failures = 0;
    } catch {
      this.sendIn(retryDelay(this.#failures++));
    } finally {
      this.#busy = false;
      announceChange();
    }
  }

  /** Says whether there was anything to send. */
  async #sendNext() {
    const [records, server] = [this.#records, this.#server];
    const record = records.undelivered.findLast((record) => !this.wasRefused(record));
    if (this.withdrawing) {
      if (!(await server.change("DELETE", "playtests")).ok) throw new Error("The withdrawal is still to be made.");
      this.#server.storage.store("withdrawing", false);
    } else if (this.name.unsent !== undefined) await this.name.send();
    else if (!record) return false;
    else if ((await server.change("POST", "playtests", records.written(record))).ok) records.markDelivered(record);
    else this.#refused.add(record.key);
    return true;
  }
}
