// Versioned JSON values in the browser's storage. What cannot be written there is held in memory, so play goes on.
import { unlessThrown } from "../kit/errors.js";

export const PREFIX = "chartwright:";
export const SET_ASIDE = "damaged:";

const WARNINGS = {
  unwritable:
    "This browser's storage is blocked or full, so progress will be lost when the page closes. " +
    "You can play on, and export your progress from Settings.",
  damaged: "A damaged save could not be read. It has been set aside, and is included when you export your progress.",
  newer:
    "A save was made by a newer version of this game. It is left as it is, and play here will not be saved over it.",
};

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} BrowserStorage */

export class Store {
  /** @type {Map<string, string>} */
  #unwritten = new Map();
  /** Keys whose stored text must not be replaced. @type {Set<string>} */
  #readOnly = new Set();
  /** Keys found damaged since the page opened. @type {Set<string>} */
  damaged = new Set();
  #warned = new Set();
  #storage;
  #notify;

  /** @param {() => BrowserStorage} storage Even asking for it can throw. @param {(text: string) => void} notify */
  constructor(storage, notify) {
    this.#storage = storage;
    this.#notify = notify;
  }

  /**
   * @param {string} key @param {(value: any) => boolean} isSound @param {number} newest The last version of this kind of value.
   * @returns {any} Undefined if absent or unusable.
   */
  read(key, isSound, newest = 1) {
    const text = this.text(key);
    if (text === null) return;
    const value = unlessThrown(() => JSON.parse(text));
    if (typeof value?.version === "number" && value.version > newest) {
      this.#readOnly.add(key);
      return this.#warn("newer");
    }
    if (Number.isInteger(value?.version) && value.version >= 1 && unlessThrown(() => isSound(value))) return value;
    this.#setAside(key, text);
  }

  /** Returns the text that the key now holds. @param {string} key @param {object} value Of version 1, unless it says otherwise. */
  write(key, value) {
    const text = JSON.stringify({ version: 1, ...value });
    this.#unwritten.set(key, text);
    if (this.#readOnly.has(key)) return text;
    if (this.#put(key, text)) this.#unwritten.delete(key);
    else this.#warn("unwritable");
    return text;
  }

  /** Whether the storage can be reached, and has taken all that was written. */
  get works() {
    return Boolean(this.#tried((storage) => storage)) && !this.#unwritten.size;
  }

  /** Whether what is written under a key will outlast the page, as far as is known. @param {string} key */
  keeps(key) {
    return !this.#unwritten.has(key);
  }

  /** @param {string} key */
  remove(key) {
    this.#unwritten.delete(key);
    this.#tried((storage) => storage.removeItem(PREFIX + key));
  }

  /** Another tab has written this key, so its value is newer than any held here. @param {string} key */
  changedElsewhere(key) {
    this.#unwritten.delete(key);
  }

  /** @param {string} key */
  text(key) {
    return this.#unwritten.get(key) ?? this.#tried((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  /** @param {string} start */
  keys(start) {
    const stored = this.#tried((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at))) ?? [];
    const ours = stored.flatMap((key) => (key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    return [...new Set([...this.#unwritten.keys(), ...ours])].filter((key) => key.startsWith(start)).sort();
  }

  /** Says whether the storage took it. @param {string} key @param {string} text */
  #put(key, text) {
    return this.#tried((storage) => (storage.setItem(PREFIX + key, text), true));
  }

  /** Blocked storage holds nothing, and the first write warns of it. @template T @param {(storage: BrowserStorage) => T} use */
  #tried(use) {
    return unlessThrown(() => use(this.#storage()));
  }

  /** @param {string} key @param {string} text */
  #setAside(key, text) {
    let copy = 1;
    while (![null, text].includes(this.text(`${SET_ASIDE}${copy}:${key}`))) copy++;
    this.damaged.add(key);
    if (this.#put(`${SET_ASIDE}${copy}:${key}`, text)) this.remove(key);
    else {
      this.#unwritten.set(`${SET_ASIDE}${copy}:${key}`, text);
      this.#readOnly.add(key);
    }
    this.#warn("damaged");
  }

  /** @param {keyof typeof WARNINGS} problem */
  #warn(problem) {
    if (!this.#warned.has(problem)) this.#notify(WARNINGS[problem]);
    this.#warned.add(problem);
  }
}
