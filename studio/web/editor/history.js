// The open draft, with undo and redo. It needs no page.
import { GENRES } from "../../../player/web/genres/index.js";
import { blankDraft } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

export class DraftHistory {
  /** The place of the open draft among the versions. */
  #at = 0;
  /** @type {unknown} */
  #group;
  /** Each is told whether the change was an edit, rather than another draft being opened. @type {((edited: boolean) => void)[]} */
  listeners = [];

  /** @param {Draft} draft */
  constructor(draft) {
    this.versions = [draft];
  }

  get draft() {
    return this.versions[this.#at];
  }

  /** Whether that many edits can be redone, or undone if it is negative. @param {number} by */
  canGo = (by) => this.#at + by in this.versions;

  /** @param {Draft} draft */
  open(draft) {
    this.versions = [draft];
    this.#goTo(0, false);
  }

  /** @param {Draft} draft @param {unknown} [group] Edits in a row with the same group, such as a drag, undo as one. */
  edit(draft, group) {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    const at = group !== undefined && group === this.#group ? this.#at : this.#at + 1;
    this.versions.splice(at, Infinity, draft);
    this.#goTo(at, true, group);
  }

  /** Takes back a group of edits that is still going on. @param {unknown} group */
  abandon(group) {
    if (group !== this.#group) return;
    this.versions.pop();
    this.#goTo(this.#at - 1);
  }

  undo = () => this.canGo(-1) && this.#goTo(this.#at - 1);
  redo = () => this.canGo(1) && this.#goTo(this.#at + 1);

  /** @param {number} at @param {unknown} [group] */
  #goTo(at, edited = true, group) {
    [this.#at, this.#group] = [at, group];
    for (const listener of this.listeners) listener(edited);
  }
}

export const current = new DraftHistory(blankDraft({ genre: GENRES[0].name, width: 8, height: 8 }));
