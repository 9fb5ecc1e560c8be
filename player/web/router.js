// Addresses, and the browser's Back button. Every screen but the atlas sits one step in the history above the screen
// that it backs out to, as does a dialog over the atlas, so Back always comes to the game first. A frame shares its
// history with the page around it, so an embedded chart leaves that alone.
import { EMBEDDED, isEmbedAddress } from "./site/embedding.js";
import { isDay } from "./game/dates.js";

/**
 * What an entry of the history is for. One that a link or a person has just made has no state.
 * @typedef {object} State
 * @property {string} [backTo] The path that it backs out to. The atlas has none.
 * @property {boolean} [solved] Whether its chart was left solved on the screen.
 * @property {boolean} [forDialogs] Whether it is the step that Back takes to close a dialog over the atlas.
 */

const ATLAS = "#/";

const currentPath = () => location.hash.replace(/^#\/?/, "");

/** The date of a day's page, "today", or nothing for any other path. @param {string} path */
export function dayIn(path) {
  const [, today, day] = path.match(/^(?:(today)|day\/(.{10}))\/?$/) ?? [];
  return isDay(day) ? day : today;
}

export class Router {
  #open;
  #closeTopmost;
  /** The path on screen. @type {string | undefined} */
  #path;
  /** Of the entry that the page was last at. @type {State} */
  #state = {};
  #goingBack = false;

  /**
   * @param {(path: string, solved: boolean) => void} open Given what follows `#/`, which is nothing for the atlas.
   * @param {() => boolean} closeTopmost Closes whatever lies over the screen, and says whether there was anything.
   */
  constructor(open, closeTopmost) {
    this.#open = open;
    this.#closeTopmost = closeTopmost;
  }

  /** The path that the screen backs out to. */
  get backTo() {
    return this.#state.backTo ?? "";
  }

  start() {
    if (!EMBEDDED) history.scrollRestoration = "manual";
    addEventListener("popstate", () => this.#moved());
    this.reopen();
  }

  reopen() {
    if (isEmbedAddress() !== EMBEDDED) return location.reload();
    const path = currentPath();
    if (!EMBEDDED && !history.state) this.#placeNewEntry(path);
    [this.#path, this.#state, this.#goingBack] = [path, history.state ?? {}, false];
    this.#open(path, Boolean(this.#state.solved));
  }

  /** Opens a screen in place of this one. @param {string} address */
  go(address) {
    this.#goTo(address, !this.#path && !this.#state.forDialogs ? "pushState" : "replaceState", this.backTo);
  }

  /** Opens a screen that backs out to this one. @param {string} address */
  visit(address) {
    if (EMBEDDED || address !== location.hash) this.#goTo(address, "pushState", this.#path);
  }

  back() {
    if (EMBEDDED) return this.go(ATLAS);
    if (!this.#path || this.#goingBack) return;
    // Going back takes a moment, and a second press meanwhile would leave the site.
    this.#goingBack = true;
    history.back();
  }

  /** Kept in the history, so that a reload can be told from choosing the chart again. @param {boolean} solved */
  setSolved(solved) {
    if (!EMBEDDED) history.replaceState((this.#state = { ...this.#state, solved }), "");
  }

  /** Gives Back a step to take at the atlas, where it would leave the site. The step outlasts the dialog. */
  dialogOpened() {
    if (this.#path === "" && !this.#state.forDialogs) history.pushState((this.#state = { forDialogs: true }), "");
  }

  /** @param {string} address @param {"pushState" | "replaceState"} how @param {string | undefined} backTo */
  #goTo(address, how, backTo) {
    if (EMBEDDED) return void open(address, "_blank", "noopener");
    history[how]({ backTo }, "", address);
    this.reopen();
  }

  /** @param {string} path */
  #placeNewEntry(path) {
    const [{ hash }, from] = [location, this.#path];
    if (!path) history.replaceState({}, "");
    // A link to the address that is open replaces its entry.
    else if (path === from) history.replaceState({ backTo: this.backTo }, "");
    else if (from === "" || (from && dayIn(from) && !dayIn(path))) history.replaceState({ backTo: from }, "");
    else {
      history.replaceState({}, "", ATLAS);
      history.pushState({ backTo: "" }, "", hash);
    }
  }

  #moved() {
    const [path, from] = [currentPath(), this.#state];
    /** @type {State | null} */
    const to = history.state;
    if (!to) return this.reopen();
    this.#state = to;
    if (from.forDialogs && !path && !to.forDialogs) {
      if (!this.#closeTopmost()) history.back();
    } else if (path === from.backTo && !this.#goingBack && this.#closeTopmost()) {
      // Not a new entry: Chrome's Back skips a page that adds one unasked.
      history.forward();
    } else if (path !== this.#path) this.reopen();
  }
}
