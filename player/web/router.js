// Addresses, and the browser's Back button. A chart, or a dialog over the atlas, sits one step above the atlas in the
// history, so Back always comes to the game first. A frame shares its history with the page around it, so an
// embedded chart leaves that alone.
import { EMBEDDED, isEmbedAddress } from "./embedding.js";

const ATLAS = "#/";
/** What each entry of the history is for. One that a link or a person has just made has no state. */
const [AT_ATLAS, ABOVE_ATLAS, FOR_DIALOGS] = ["at the atlas", "above the atlas", "for the atlas's dialogs"];

const currentPath = () => location.hash.replace(/^#\/?/, "");

export class Router {
  #open;
  #closeTopmost;
  /** The path on screen. @type {string | undefined} */
  #path;
  /** The state of the entry that the page was last at. @type {unknown} */
  #state;
  #goingBack = false;

  /**
   * @param {(path: string) => void} open Given what follows `#/`, which is nothing for the atlas.
   * @param {() => boolean} closeTopmost Closes whatever lies over the screen, and says whether there was anything.
   */
  constructor(open, closeTopmost) {
    this.#open = open;
    this.#closeTopmost = closeTopmost;
  }

  start() {
    if (!EMBEDDED) history.scrollRestoration = "manual";
    addEventListener("popstate", () => this.#moved());
    this.reopen();
  }

  reopen() {
    if (isEmbedAddress() !== EMBEDDED) return location.reload();
    const [{ hash }, path] = [location, currentPath()];
    if (!path) history.replaceState(history.state ?? AT_ATLAS, "");
    else if (!EMBEDDED && history.state !== ABOVE_ATLAS) {
      if (this.#path === "") history.replaceState(ABOVE_ATLAS, "");
      else {
        history.replaceState(AT_ATLAS, "", ATLAS);
        history.pushState(ABOVE_ATLAS, "", hash);
      }
    }
    [this.#path, this.#state, this.#goingBack] = [path, history.state, false];
    this.#open(path);
  }

  /** @param {string} address */
  go(address) {
    if (EMBEDDED) return void open(address, "_blank", "noopener");
    history[history.state === AT_ATLAS ? "pushState" : "replaceState"](ABOVE_ATLAS, "", address);
    this.reopen();
  }

  toAtlas() {
    if (EMBEDDED) return this.go(ATLAS);
    if (!this.#path || this.#goingBack) return;
    // Going back takes a moment, and a second press meanwhile would leave the site.
    this.#goingBack = true;
    history.back();
  }

  /** Gives Back a step to take at the atlas, where it would leave the site. The step outlasts the dialog. */
  dialogOpened() {
    if (this.#state === AT_ATLAS) history.pushState((this.#state = FOR_DIALOGS), "");
  }

  #moved() {
    const [path, from, to] = [currentPath(), this.#state, history.state];
    this.#state = to;
    if (from === FOR_DIALOGS && to === AT_ATLAS) {
      if (!this.#closeTopmost()) history.back();
    } else if (from === ABOVE_ATLAS && to && !path && !this.#goingBack && this.#closeTopmost()) {
      // Not a new entry: Chrome's Back skips a page that adds one unasked.
      history.forward();
    } else if (path !== this.#path || !to) this.reopen();
  }
}
