// The dialog that puts a draft on a shelf.
import { fingerprint, readLink } from "../../../player/web/charts/links.js";
import { genreOf } from "../../../player/web/genres/index.js";
import { FormDialog, byId, notify } from "../page.js";
import { Refusal } from "../server.js";
import { ShelfChoice } from "./shelf-choice.js";

/** @typedef {import("../editor/draft.js").Draft} Draft */

/** @type {Record<string, string>} */
const NEWS = { added: "Added to", replaced: "Replaced in", moved: "Moved within", there: "It is already in" };

export class AddDialog {
  #chart = "";
  /** The chart that this one repeats, once the dialog has offered to replace it. @type {string | undefined} */
  #replacing;
  #dialog = new FormDialog("add-dialog", () => this.#add());
  #shelf = new ShelfChoice(this.#dialog);
  #shown;
  #reveal;

  /** @param {import("./shown-pack.js").ShownPack} shown @param {(chart: string) => void} reveal Shows a chart on the pack's page. */
  constructor(shown, reveal) {
    this.#shown = shown;
    this.#reveal = reveal;
  }

  /** @param {Draft} draft */
  async open(draft) {
    await this.#shown.resume();
    const [{ pack }, { field }] = [this.#shown, this.#dialog];
    this.#chart = fingerprint(draft);
    const alike = pack?.shelves.find(({ charts }) => {
      const { genre, width, height } = readLink(charts[0].chart).chart;
      return genre === draft.genre && width === draft.width && height === draft.height;
    });
    const found = this.#shown.find(this.#chart);
    this.#shelf.offer(pack, (found?.shelf ?? alike)?.name, `${genreOf(draft).title} ${draft.width}×${draft.height}`);
    field("title").value = "My charts";
    field("chartName").value = found?.entry.name ?? draft.name;
    byId("add-title").textContent = pack ? `Add to ${pack.title}` : "Add to a new pack";
    byId("add-pack-row").hidden = Boolean(pack);
    byId("add-note").hidden = !found;
    byId("add-note").textContent = `It is already on the shelf ${found?.shelf.title}. Choosing another moves it.`;
    this.#offerToReplace(undefined);
    this.#dialog.open();
  }

  /** @param {string | undefined} chart */
  #offerToReplace(chart) {
    this.#replacing = chart;
    const found = this.#shown.find(chart ?? "");
    if (found) this.#shelf.offer(this.#shown.pack, found.shelf.name);
    byId("add-chart").textContent = found ? `Replace ${found.entry.name ?? "that chart"}` : "Add";
  }

  async #add() {
    const [shown, { field }, chart] = [this.#shown, this.#dialog, this.#chart];
    if (!shown.pack) await shown.send("start", { title: field("title").value });
    const name = field("chartName").value;
    const body = { chart, ...this.#shelf.value, name, replacing: this.#replacing };
    const { outcome } = await shown.send("add", body, "Proving and grading the chart…").catch((error) => {
      if (error instanceof Refusal && error.repeats) this.#offerToReplace(error.repeats);
      throw error;
    });
    const { shelf, entry } = shown.find(chart) ?? {};
    const place = `${shown.pack?.title}, on the shelf ${shelf?.title}.`;
    const news = NEWS[outcome];
    const keepsName = ["moved", "there"].includes(outcome) && entry?.name && entry.name !== name.trim();
    notify(`${news} ${place}${keepsName ? ` It keeps its name, ${entry.name}.` : ""}`, {
      action: ["Show it", () => this.#reveal(chart)],
    });
  }
}
