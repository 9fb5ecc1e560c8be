// The dialog that puts a draft on a shelf.
import { fingerprint, readLink } from "../../../player/web/charts/links.js";
import { genreOf } from "../../../player/web/genres/index.js";
import { element } from "../../../player/web/screens/elements.js";
import { FormDialog, byId, notify } from "../page.js";

/** @typedef {import("../editor/draft.js").Draft} Draft */

export class AddDialog {
  #chart = "";
  #dialog = new FormDialog("add-dialog", () => this.#add());
  #desk;
  #reveal;

  /** @param {import("./desk.js").Desk} desk @param {(chart: string) => void} reveal Shows a chart on the pack's page. */
  constructor(desk, reveal) {
    this.#desk = desk;
    this.#reveal = reveal;
    this.#dialog.field("shelf").onchange = () => this.#showRows();
  }

  /** @param {Draft} draft */
  async open(draft) {
    await this.#desk.resume();
    const [{ pack }, { field }] = [this.#desk, this.#dialog];
    const shelves = pack?.shelves ?? [];
    const options = shelves.map(({ name, title }) => element("option", { value: name }, title));
    if (!pack?.hasRecipe) options.push(element("option", { value: "" }, "A new shelf"));
    field("shelf").replaceChildren(...options);
    const alike = shelves.find(({ charts }) => {
      const { genre, width, height } = readLink(charts[0].chart).chart;
      return genre === draft.genre && width === draft.width && height === draft.height;
    });
    field("shelf").value = alike?.name ?? (pack?.hasRecipe ? shelves[0].name : "");
    field("title").value = "My charts";
    field("newShelf").value = `${genreOf(draft).title} ${draft.width}×${draft.height}`;
    field("chartName").value = draft.name;
    byId("add-title").textContent = pack ? `Add to ${pack.title}` : "Add to a new pack";
    this.#chart = fingerprint(draft);
    this.#showRows();
    this.#dialog.open();
  }

  #showRows() {
    const [{ pack }, { field }] = [this.#desk, this.#dialog];
    byId("add-pack-row").hidden = Boolean(pack);
    byId("add-shelf-row").hidden = !pack?.shelves.length;
    byId("add-new-shelf-row").hidden = Boolean(field("shelf").value);
    field("newShelf").required = !field("shelf").value;
  }

  async #add() {
    const [desk, { field }, chart] = [this.#desk, this.#dialog, this.#chart];
    if (!desk.pack) await desk.send("start", { title: field("title").value });
    const shelf = field("shelf").value || field("newShelf").value;
    await desk.send("add", { chart, shelf, name: field("chartName").value }, "Proving and grading the chart…");
    notify(`Added to ${desk.pack?.title}.`, { action: ["Show it", () => this.#reveal(chart)] });
  }
}
