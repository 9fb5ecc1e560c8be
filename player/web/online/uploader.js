// Keeps the server's playtest records in step with the browser's, for as long as that takes.
import { Refusal, retryDelay } from "./server.js";

export class Uploader {
  #server;
  #records;
  #busy = false;
  #failures = 0;
  #timer = 0;
  /** Keys of records that this server will not take, such as those of another pack. @type {Set<string>} */
  #refused = new Set();

  /** @param {Pick<import("./server.js").Server, "change">} server @param {import("./records.js").Records} records */
  constructor(server, records) {
    this.#server = server;
    this.#records = records;
  }

  /** Whether the last try to reach the server failed. */
  get failing() {
    return this.#failures > 0;
  }

  /** Has the server delete all that it holds of this tester's play. */
  withdraw() {
    this.#records.storage.store("withdrawing", true);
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
      while (await this.#sendNext()) this.#failures = 0;
    } catch {
      this.sendIn(retryDelay(this.#failures++));
    } finally {
      this.#busy = false;
    }
  }

  /** Says whether there was anything to send. */
  async #sendNext() {
    const records = this.#records;
    if (records.storage.stored("withdrawing")) {
      await this.#server.change("DELETE", "playtests");
      records.storage.store("withdrawing", false);
      return true;
    }
    const record = records.undelivered.findLast(({ key }) => !this.#refused.has(key));
    if (!record) return false;
    try {
      await this.#server.change("POST", "playtests", records.written(record));
      records.markDelivered(record);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refused.add(record.key);
    }
    return true;
  }
}
