/**
 * The one place where a companion, such as ranking and playtests, meets the game. The entry calls the companion's
 * `connect(hooks)` before the first screen opens. The game never waits for a companion, and outlives its errors.
 *
 * `hooks.on(event, (attempt, detail) => ...)` follows first attempts; practice sends nothing.
 *
 * | Event    | When                                                          | Detail                                |
 * |----------|---------------------------------------------------------------|---------------------------------------|
 * | `start`  | A chart is chosen for the first time                          |                                       |
 * | `enter`  | Its board comes on screen: after `start`, and on every return |                                       |
 * | `action` | The player does something                                     | an Action, below                      |
 * | `leave`  | The atlas or another chart replaces it, or the page closes    |                                       |
 * | `finish` | It is solved, just before the Solved dialog is built          | `{answer}`, as rows of `#` and `.`    |
 *
 * An attempt (see game/attempt.js) has `entry` (`id`, null for a pasted chart; `fingerprint`; `chart`; `grade`),
 * `milliseconds` on its clock, `marks`, `finished`, `aided`, and `localOnly`: null, or the reason as a clause such as
 * "the page was reloaded or reopened". A companion may call:
 *
 * - `attempt.makeLocalOnly(reason)`, with such a clause;
 * - `attempt.keep(data)`, to save any small JSON value with the attempt. It is `attempt.data` from then on, after the
 *   finish and after a reload too. It stays in this browser: a progress file leaves it out.
 *
 * `hooks.addSection(place, (attempt) => element)` adds to the `solved` dialog, the `chart` screen (one short line),
 * `settings`, the header of the `atlas`, or an `offer` under that. It is called each time that place is built, with no
 * attempt in the last three; fill the element in later if it needs the network.
 * kit/elements.js has `element`, `button` and `switchRow` in the game's style,
 * and game/clock.js has `formatTime`.
 *
 * `hooks.attempts()` lists the saved attempts at this site's charts. `hooks.stored(name)` and `hooks.store(name, value)`
 * keep a companion's other values, such as a token. `hooks.notify(text)` shows a notice.
 *
 * @typedef {object} Action
 * @property {"move" | "undo" | "redo" | "restart" | "hint" | "check"} type An applied hint is a `move` as well.
 * @property {number} milliseconds On the attempt's clock.
 * @property {[square: number, mark: string][]} changes Each square's index and new mark: `#`, `.` or `-` for blank.
 * @property {"pointer" | "touch" | "keyboard" | "gamepad"} input What the player last used.
 * @property {"look" | "reason" | "apply" | "mistake"} [stage] Of a hint.
 * @property {number} [step] Of a hint: its index in the chart's steps.
 * @property {number} [mistakes] Of a check.
 *
 * @typedef {import("./game/attempt.js").Attempt} Attempt
 * @typedef {{start: void, enter: void, action: Action, leave: void, finish: {answer: string[]}}} Events
 * @typedef {"solved" | "chart" | "settings" | "atlas" | "offer"} Place
 * @typedef {(attempt: Attempt | null) => Element | null} Section
 */

export class Hooks {
  /** @type {[string, (attempt: Attempt, detail: any) => void][]} */
  #listeners = [];
  /** @type {[Place, Section][]} */
  #sections = [];
  #store;

  /** @param {import("./game/store.js").Store} store @param {() => Attempt[]} attempts @param {(text: string) => void} notify */
  constructor(store, attempts, notify) {
    this.#store = store;
    this.attempts = attempts;
    this.notify = notify;
  }

  /** @template {keyof Events} E @param {E} event @param {(attempt: Attempt, detail: Events[E]) => void} listener */
  on(event, listener) {
    this.#listeners.push([event, listener]);
  }

  /** @param {Place} place @param {Section} section */
  addSection(place, section) {
    this.#sections.push([place, section]);
  }

  /** @param {string} name @returns {any} Undefined if there is none. */
  stored(name) {
    return this.#store.read(`companion:${name}`, () => true)?.value;
  }

  /** @param {string} name @param {unknown} value */
  store(name, value) {
    this.#store.write(`companion:${name}`, { value });
  }

  /** The game's side. @template {keyof Events} E @param {E} event @param {Attempt} attempt @param {Events[E]} [detail] */
  emit(event, attempt, detail) {
    for (const [name, listener] of this.#listeners) if (name === event) guarded(() => listener(attempt, detail));
  }

  /** The game's side. @param {Place} place @param {Attempt | null} [attempt] */
  sections(place, attempt = null) {
    return this.#sections.flatMap(([at, section]) => (at === place && guarded(() => section(attempt))) || []);
  }
}

/** @template T @param {() => T} call */
function guarded(call) {
  try {
    return call();
  } catch (error) {
    reportError(error);
  }
}
