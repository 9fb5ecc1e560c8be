// The open pack as the server last described it. Decisions are sent in the order that they were made.
import { notify } from "../page.js";
import { Refusal, ask, messageOf } from "../server.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} chart Its fingerprint.
 * @property {string | null} name
 * @property {string} answer
 * @property {string} grade
 * @property {number} effort
 * @property {number} steps
 * @property {boolean} starred
 * @property {boolean} hasSlot Whether rejecting it brings a fresh chart.
 *
 * @typedef {{name: string, title: string, charts: Entry[]}} Shelf
 *
 * @typedef {object} Pack
 * @property {string} name
 * @property {string} title
 * @property {string} source
 * @property {string} target Where it is saved.
 * @property {boolean} hasRecipe
 * @property {boolean} saved
 * @property {boolean} canUndo
 * @property {Shelf[]} shelves
 * @property {string[]} rejected The rejections that can be taken back.
 */

export class Desk {
  /** @type {Pack | null} */
  pack = null;
  /** @type {string[]} */
  sources = [];
  /** What the server is busy with, if it may take a while. */
  doing = "";
  changed = () => {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {string} route
   * @param {object | (() => object | undefined)} [body] A function is called once the earlier requests are done, and may
   *   return nothing to drop this one.
   * @returns {Promise<any>}
   */
  send(route, body = {}, doing = "") {
    const turn = this.#queue.then(async () => {
      const content = typeof body === "function" ? body() : body;
      if (!content) return;
      if ((this.doing = doing)) this.changed();
      try {
        const reply = await ask(`pack/${route}`, content);
        [this.pack, this.sources] = [reply.pack, reply.sources];
        return reply;
      } finally {
        this.doing = "";
        this.changed();
      }
    });
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** Opens the command's pack, or the one last saved, unless one is open. */
  async resume() {
    try {
      await this.send("resume", {}, this.pack ? "" : "Opening the pack and applying your decisions…");
    } catch (error) {
      // One pack that cannot be opened must not hide the others.
      this.sources = (await ask("pack")).sources;
      throw error;
    }
  }

  /** @param {unknown} error */
  complain = (error) => {
    const reopen = () => this.send("reopen", {}, "Reopening…").catch(this.complain);
    const canReopen = error instanceof Refusal && error.changedOnDisk;
    notify(messageOf(error), { fault: true, action: canReopen ? ["Reopen", reopen] : undefined });
  };
}
