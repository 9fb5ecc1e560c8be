// Writes each edit to disk, one request at a time.
import { byId, notify } from "../page.js";
import { ask, messageOf } from "../server.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {{id: string | null, revision: string | null}} DraftFile Both are null until the first save.
 */

const RETRY_MILLISECONDS = 2000;
const REMEMBERED = "chartwright-studio-draft";

/** The id of the draft that this tab had open before a reload. */
export const rememberedDraft = () => sessionStorage.getItem(REMEMBERED);

export class Saver {
  /** @type {DraftFile} */
  file = { id: null, revision: null };
  /** @type {Map<DraftFile, Draft>} */
  #unsaved = new Map();
  /** @type {Promise<void> | null} */
  #writing = null;
  #failing = false;

  constructor() {
    addEventListener("beforeunload", (event) => this.#unsaved.size && event.preventDefault());
  }

  /** @param {DraftFile} file */
  use({ id, revision }) {
    this.file = { id, revision };
    this.#show();
  }

  /** @param {Draft} draft */
  save(draft) {
    this.#unsaved.set(this.file, draft);
    this.#show();
    this.flush();
  }

  /** Resolves once everything is written, or has failed to be. */
  flush() {
    return (this.#writing ??= this.#write().finally(() => (this.#writing = null)));
  }

  async #write() {
    try {
      while (this.#unsaved.size) {
        const [[file, draft]] = this.#unsaved;
        const saved = await ask("drafts/save", { ...file, draft });
        if (file.id && saved.id !== file.id) {
          notify("This draft was changed or deleted elsewhere, so your version is saved as a new draft.");
        }
        Object.assign(file, saved);
        if (this.#unsaved.get(file) === draft) this.#unsaved.delete(file);
      }
      if (this.#failing) notify("Your edits are saved now.");
      this.#failing = false;
    } catch (error) {
      if (!this.#failing)
        notify(`${messageOf(error)} Keep this page open, and it will save when it can.`, { fault: true });
      this.#failing = true;
      // A draft that is refused must not hold up the others.
      const [[file, draft]] = this.#unsaved;
      this.#unsaved.delete(file);
      this.#unsaved.set(file, draft);
      setTimeout(() => this.flush(), RETRY_MILLISECONDS);
    }
    this.#show();
  }

  #show() {
    const state = this.#failing ? "Not saved" : this.#unsaved.size ? "Saving" : this.file.id ? "Saved" : "";
    byId("saved").textContent = byId("saved").dataset.state = state;
    sessionStorage.setItem(REMEMBERED, this.file.id ?? "");
  }
}
