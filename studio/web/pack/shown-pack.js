// The pack that this tab shows, as the server last described it. Decisions are sent in the order that they were made.
import { dismiss, notify } from "../page.js";
import { Refusal, ask, messageOf } from "../server.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} chart Its fingerprint.
 * @property {string | null} name
 * @property {string} author
 * @property {string} note
 * @property {string} answer
 * @property {string} grade
 * @property {number} effort
 * @property {number} steps
 * @property {import("../../../player/web/frames/pace.js").Pace} pace
 * @property {boolean} starred
 * @property {boolean} hasSlot Whether rejecting it brings a fresh chart.
 *
 * @typedef {{designs: Record<string, number>, variety: string, headings: string[], medians: string[][]}} ShelfPace
 * @typedef {{name: string, title: string, introduction: string, charts: Entry[], pace: ShelfPace}} Shelf
 *
 * @typedef {object} Pack
 * @property {string} id What every request about it carries.
 * @property {string} name
 * @property {string} title
 * @property {string} introduction
 * @property {string} source
 * @property {string} target Where it is saved.
 * @property {string} curationFile
 * @property {string} siteName
 * @property {boolean} hasRecipe
 * @property {boolean} saved
 * @property {string | null} revision Of its curation file.
 * @property {number} shelfless How many added charts are left out, because its recipe has lost their shelf.
 * @property {boolean} canUndo
 * @property {Shelf[]} shelves
 * @property {{name: string, title: string}[]} emptyShelves Its recipe's shelves that have no charts now.
 * @property {string[]} rejected The rejections that can be taken back.
 */

const REMEMBERED = "chartwright-studio-pack";

export class ShownPack {
  /** @type {Pack | null} */
  pack = null;
  /** The packs that can be opened. @type {{source: string, title: string | null}[]} */
  choices = [];
  /** @type {{id: string, title: string}[]} */
  deleted = [];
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
    const pack = sessionStorage.getItem(REMEMBERED);
    const address = pack
      ? `pack/${route}${route.includes("?") ? "&" : "?"}${new URLSearchParams({ pack })}`
      : `pack/${route}`;
    const turn = this.#queue.then(async () => {
      const content = typeof body === "function" ? body() : body;
      if (!content) return;
      if ((this.doing = doing)) this.changed();
      try {
        const reply = await ask(address, content);
        this.#show(reply);
        return reply;
      } finally {
        this.doing = "";
        this.changed();
      }
    });
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** The pack that this tab showed before, or else the one last opened or saved, or the command's. */
  async resume() {
    try {
      await this.send("resume", {}, this.pack ? "" : "Opening the pack and applying your decisions…");
    } catch (error) {
      // One pack that cannot be opened must not hide the others.
      const { choices, deleted } = await ask("pack");
      this.#show({ pack: null, choices, deleted });
      this.changed();
      throw error;
    }
  }

  /** @param {string} chart */
  find(chart) {
    for (const shelf of this.pack?.shelves ?? []) {
      const entry = shelf.charts.find((candidate) => candidate.chart === chart);
      if (entry) return { shelf, entry };
    }
  }

  /** @param {Pick<ShownPack, "pack" | "choices" | "deleted">} reply */
  #show({ pack, choices, deleted }) {
    // A notice's Undo or Reopen was about the pack before.
    if (this.pack && pack?.id !== this.pack.id) dismiss();
    [this.pack, this.choices, this.deleted] = [pack, choices, deleted];
    sessionStorage.setItem(REMEMBERED, pack?.id ?? "");
  }

  /** @param {unknown} error */
  complain = (error) => {
    const reopen = () => this.send("reopen", {}, "Reopening…").catch(this.complain);
    const canReopen = error instanceof Refusal && error.changedOnDisk;
    notify(messageOf(error), { fault: true, action: canReopen ? ["Reopen", reopen] : undefined });
  };
}
