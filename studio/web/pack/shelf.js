// One shelf's charts as cards, to choose from and to drag into order.
import { readLink } from "../../../player/web/charts/links.js";
import { paceLine } from "../../../player/web/frames/pace-panel.js";
import { element } from "../../../player/web/kit/elements.js";
import { byId, gradeBadge } from "../page.js";
import { thumbnail } from "../thumbnail.js";

/** @typedef {import("./shown-pack.js").Entry} Entry */

export class ShelfCards {
  #list = byId("shelf");
  /** Drawn once for each chart, since a shelf may hold hundreds. @type {Map<string, HTMLElement>} */
  #thumbnails = new Map();
  #dragged = "";
  /** The shelf's place for each card. @type {number[]} */
  #places = [];
  #choose;
  #move;

  /** @param {(place: number) => void} choose @param {(chart: string, place: number) => void} move */
  constructor(choose, move) {
    this.#choose = choose;
    this.#move = move;
    this.#list.role = "listbox";
    this.#list.ariaLabel = "Charts, in order";
  }

  get columns() {
    return getComputedStyle(this.#list).gridTemplateColumns.split(" ").length;
  }

  /** The place of the card so many cards on, or -1. @param {number} place @param {number} by */
  beside = (place, by) => this.#places[this.#places.indexOf(place) + by] ?? -1;

  /** @param {Entry[]} entries @param {number[]} places Those to show. @param {number} chosen @param {boolean} canDrag */
  draw(entries, places, chosen, canDrag) {
    this.#places = places;
    const hadFocus = this.#list.contains(document.activeElement);
    this.#list.replaceChildren(...places.map((place) => this.#card(entries[place], place, canDrag)));
    this.mark(chosen);
    if (hadFocus) this.focus();
  }

  /** @param {number} chosen */
  mark(chosen) {
    [...this.#list.children].forEach((card, at) => {
      const place = this.#places[at];
      card.ariaSelected = String(place === chosen);
      card.setAttribute("tabindex", place === chosen ? "0" : "-1");
    });
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.#list.querySelector('[tabindex="0"]'))?.focus();
  }

  /** @param {Entry} entry @param {number} place @param {boolean} canDrag */
  #card({ chart, answer, name, grade, effort, starred, pace }, place, canDrag) {
    const picture = this.#thumbnails.get(chart) ?? thumbnail(readLink(chart).chart, answer);
    this.#thumbnails.set(chart, picture);
    const star = starred && element("span", { class: "star", role: "img", "aria-label": "starred" }, "★");
    /** @type {HTMLElement} */
    const card = element(
      "div",
      {
        class: "tile",
        role: "option",
        draggable: String(canDrag),
        "data-chart": chart,
        onclick: () => this.#choose(place),
        ondragstart: (/** @type {DragEvent} */ event) =>
          event.dataTransfer?.setData("text/plain", (this.#dragged = chart)),
        ondragend: () => (this.#dragged = ""),
        ondragover: (event) => this.#dragged && (event.preventDefault(), card.classList.add("target")),
        ondragleave: () => card.classList.remove("target"),
        ondrop: (event) => (event.preventDefault(), this.#move(this.#dragged, place)),
      },
      picture,
      element("strong", {}, `${place + 1}`, name && ". ", name && element("bdi", {}, name)),
      element("small", {}, gradeBadge(grade), ` ${effort}`, star),
      paceLine(pace),
    );
    return card;
  }
}
