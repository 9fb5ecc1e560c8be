// The open draft, with undo and redo. It needs no page.
import { GENRES } from "../../../player/web/genres/index.js";
import { blankDraft } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Draft} a @param {Draft} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class DraftHistory {
  /** @type {Draft[]} */
  #past = [];
  /** @type {Draft[]} */
  #future = [];
  /** @type {unknown} */
  #group;
  /** Each is told whether the change was an edit, rather than another draft being opened. @type {((edited: boolean) => void)[]} */
  listeners = [];

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Draft} draft */
  open(draft) {
    [this.#past, this.#future] = [[], []];
    this.#become(draft, false);
  }

  /** @param {Draft} draft @param {unknown} [group] Edits in a row with the same group, such as a drag, undo as one. */
  edit(draft, group) {
    if (same(draft, this.draft)) return;
    if (group === undefined || group !== this.#group) this.#past.push(this.draft);
    this.#future = [];
    this.#become(draft, true, group);
  }

  /** Takes back a group of edits that is still going on. @param {unknown} group */
  abandon(group) {
    const before = group === this.#group && this.#past.pop();
    if (before) this.#become(before, true);
  }

  undo = () => this.#travel(this.#past, this.#future);
  redo = () => this.#travel(this.#future, this.#past);

  /** @param {Draft[]} from @param {Draft[]} to */
  #travel(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.#become(draft, true);
  }

  /** @param {Draft} draft @param {boolean} edited @param {unknown} [group] */
  #become(draft, edited, group) {
    [this.draft, this.#group] = [draft, group];
    for (const listener of this.listeners) listener(edited);
  }
}

export const current = new DraftHistory(blankDraft({ genre: GENRES[0].name, width: 8, height: 8 }));
