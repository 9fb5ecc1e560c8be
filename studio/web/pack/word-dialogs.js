// The dialogs for a chart's author and note, for introductions, and for the snippet that embeds a chart.
import { snippetFields } from "../../../player/web/kit/snippet.js";
import { FormDialog, byId } from "../page.js";

/** @typedef {import("./shown-pack.js").Entry} Entry */

export class WordDialogs {
  #chart = new FormDialog("words-dialog", () => this.#submit());
  #introduction = new FormDialog("introduction-dialog", () => this.#submit());
  #embedding = new FormDialog("embed-dialog");
  /** The work of whichever is open. @type {() => Promise<unknown>} */
  #submit = async () => {};
  #shown;

  /** @param {import("./shown-pack.js").ShownPack} shown */
  constructor(shown) {
    this.#shown = shown;
  }

  /** @param {Entry} entry */
  editChart({ chart, author, note }) {
    this.#edit(this.#chart, "words", { chart }, { author, note }, () => this.#shown.find(chart)?.entry);
  }

  /** @param {{title: string, introduction: string}} owner @param {string} [shelf] Its name, if it is not the pack. */
  introduce({ title, introduction }, shelf) {
    byId("introduced").textContent = title;
    const now = () => (shelf ? this.#shown.pack?.shelves.find(({ name }) => name === shelf) : this.#shown.pack);
    this.#edit(this.#introduction, "introduce", { shelf }, { introduction }, now);
  }

  /** @param {Entry} entry */
  embed(entry) {
    byId("snippet").replaceChildren(snippetFields(entry));
    this.#embedding.open();
  }

  /**
   * Only what was changed is sent, so that what another tab has written in the other field stays. What it has written
   * in the same field is shown before it is replaced.
   * @param {FormDialog} dialog @param {string} route @param {object} owner @param {Record<string, string>} before
   * @param {() => Record<string, unknown> | null | undefined} now The owner, as the pack last had it.
   */
  #edit(dialog, route, owner, before, now) {
    for (const [key, text] of Object.entries(before)) dialog.field(key).value = text;
    this.#submit = async () => {
      const typed = Object.keys(before).map((key) => [key, dialog.field(key).value]);
      const changed = typed.filter(([key, text]) => text !== before[key]);
      if (!changed.length) return;
      await this.#shown.resume();
      for (const [key] of changed) {
        const theirs = String(now()?.[key] ?? before[key]);
        if (theirs === before[key]) continue;
        before[key] = theirs;
        throw new Error(
          `Another tab has changed the ${key} to “${theirs}”. Press Keep again to replace that with yours.`,
        );
      }
      await this.#shown.send(route, { ...owner, ...Object.fromEntries(changed) });
    };
    dialog.open();
  }
}
