// A dialog's choice of a shelf, which may be a new one if the pack has no recipe.
import { element } from "../../../player/web/kit/elements.js";

export class ShelfChoice {
  #list;
  #newName;

  /** @param {import("../page.js").FormDialog} dialog */
  constructor({ field, form }) {
    this.#list = /** @type {HTMLSelectElement} */ (form.querySelector("select"));
    this.#newName = field("newShelf");
    this.#list.onchange = () => this.#showRows();
  }

  /** As the route that adds a chart takes it. */
  get value() {
    const name = this.#list.value;
    return name ? { shelf: this.#list.selectedOptions[0].text, shelf_name: name } : { shelf: this.#newName.value };
  }

  /** @param {import("./shown-pack.js").Pack | null} pack @param {string | undefined} chosen */
  offer(pack, chosen, newName = "") {
    const shelves = pack ? [...pack.shelves, ...pack.emptyShelves] : [];
    const options = shelves.map(({ name, title }) => element("option", { value: name }, title));
    if (!pack?.hasRecipe) options.push(element("option", { value: "" }, "A new shelf"));
    this.#list.replaceChildren(...options);
    this.#list.value = chosen ?? (pack?.hasRecipe ? shelves[0].name : "");
    this.#list.closest("label")?.toggleAttribute("hidden", !shelves.length);
    this.#newName.value = newName;
    this.#showRows();
  }

  #showRows() {
    this.#newName.closest("label")?.toggleAttribute("hidden", Boolean(this.#list.value));
    this.#newName.required = !this.#list.value;
  }
}
