// Addresses. A chart always sits one step above the atlas in the browser's history, so Back returns there.

const ATLAS = "#/";
const ABOVE_ATLAS = "above the atlas";

export class Router {
  #open;
  #atAtlas = false;
  #goingBack = false;

  /** @param {(path: string) => void} open Given what follows `#/`, which is nothing for the atlas. */
  constructor(open) {
    this.#open = open;
  }

  start() {
    history.scrollRestoration = "manual";
    addEventListener("hashchange", () => this.reopen());
    this.reopen();
  }

  reopen() {
    const { hash } = location;
    const path = hash.replace(/^#\/?/, "");
    if (path && history.state !== ABOVE_ATLAS) {
      if (this.#atAtlas) history.replaceState(ABOVE_ATLAS, "");
      else {
        history.replaceState(null, "", ATLAS);
        history.pushState(ABOVE_ATLAS, "", hash);
      }
    }
    [this.#atAtlas, this.#goingBack] = [!path, false];
    this.#open(path);
  }

  /** @param {string} address */
  go(address) {
    history[this.#atAtlas ? "pushState" : "replaceState"](ABOVE_ATLAS, "", address);
    this.reopen();
  }

  toAtlas() {
    if (this.#atAtlas || this.#goingBack) return;
    // Going back takes a moment, and a second press meanwhile would leave the site.
    this.#goingBack = true;
    history.back();
  }
}

/** Part of an address, left as it is if its escapes are broken. @param {string} text */
export function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
