// The dialogs of the pack's page: opening, starting, renaming and deleting packs, and arranging shelves.
import { button, element } from "../../../player/web/kit/elements.js";
import { FormDialog, byId, notify } from "../page.js";
import { ShelfChoice } from "./shelf-choice.js";

export class PackDialogs {
  /** @type {FormDialog} */
  #opening = new FormDialog("pack-dialog", () => this.#shown.send("start", this.#titleIn(this.#opening)));
  #renaming = new FormDialog("rename-dialog", () => this.#submit());
  #moving = new FormDialog("move-dialog", () => this.#submit());
  #destination = new ShelfChoice(this.#moving);
  /** The work of whichever of those two is open. @type {() => Promise<unknown>} */
  #submit = async () => {};
  #shown;

  /** @param {import("./shown-pack.js").ShownPack} shown */
  constructor(shown) {
    this.#shown = shown;
    byId("delete-pack").onclick = () => this.#renaming.attempt(() => this.#deletePack());
  }

  choosePack() {
    const shown = this.#shown;
    /** @param {string} label @param {string | null} detail @param {string} route @param {object} body */
    const row = (label, detail, route, body) => {
      const face = [element("bdi", {}, label), detail && element("small", { class: "note" }, ` ${detail}`)];
      const open = () => this.#opening.attempt(() => shown.send(route, body, "Opening…"));
      return element("li", {}, button(face, open));
    };
    byId("sources").replaceChildren(
      ...shown.choices.map(({ source, title }) => row(title ?? source, title && source, "open", { source })),
      ...shown.deleted.map(({ id, title }) => row(`Bring back ${title}`, "deleted", "restore", { id })),
    );
    this.#opening.open();
  }

  renamePack() {
    this.#rename("pack", this.#shown.pack?.title ?? "", (title) => this.#shown.send("rename", title));
  }

  /** @param {import("./shown-pack.js").Shelf} shelf */
  renameShelf({ name, title }) {
    this.#rename("shelf", title, (typed) => this.#shown.send("rename-shelf", { shelf: name, ...typed }));
  }

  /** @param {string} chart @param {import("./shown-pack.js").Shelf} from */
  moveChart(chart, from) {
    const shown = this.#shown;
    this.#destination.offer(shown.pack, shown.pack?.shelves.find(({ name }) => name !== from.name)?.name);
    this.#submit = async () => {
      const { outcome } = await shown.send("add", { chart, ...this.#destination.value }, "Moving the chart…");
      const title = shown.find(chart)?.shelf.title;
      notify(outcome === "there" ? `It is already on the shelf ${title}.` : `Moved to the shelf ${title}.`);
    };
    this.#moving.open();
  }

  /** @param {"pack" | "shelf"} what @param {string} title @param {(typed: {title: string}) => Promise<unknown>} send */
  #rename(what, title, send) {
    byId("rename-title").textContent = what === "pack" ? "Rename or delete the pack" : "Rename the shelf";
    byId("delete-pack").hidden = what !== "pack";
    this.#renaming.field("title").value = title;
    this.#submit = () => send(this.#titleIn(this.#renaming));
    this.#renaming.open();
    this.#renaming.field("title").select();
  }

  async #deletePack() {
    const shown = this.#shown;
    const { id, title } = shown.pack ?? {};
    const { kept } = await shown.send("delete");
    const restore = () => shown.send("restore", { id }, "Opening…").catch(shown.complain);
    notify(`${title} is deleted. What the studio held of it is kept in ${kept}.`, { action: ["Undo", restore] });
  }

  /** @param {FormDialog} dialog */
  #titleIn = ({ field }) => ({ title: field("title").value });
}
