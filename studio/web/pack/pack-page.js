// The pack's page: its shelves, the chosen chart, saving and exporting.
import { Board } from "../../../player/web/board/board.js";
import { counted, spokenList } from "../../../player/web/charts/chart.js";
import { readLink } from "../../../player/web/charts/links.js";
import { pacePanel } from "../../../player/web/frames/pace-panel.js";
import { button, element } from "../../../player/web/kit/elements.js";
import { keyName } from "../../../player/web/kit/keys.js";
import { byId, chooseFile, control, dismiss, gradeBadge, isForField, notify, testPlay } from "../page.js";
import { thumbnail } from "../thumbnail.js";
import { PackDialogs } from "./pack-dialogs.js";
import { ShelfCards } from "./shelf.js";
import { ShelfView } from "./shelf-view.js";
import { WordDialogs } from "./word-dialogs.js";

/** @typedef {import("./shown-pack.js").Entry} Entry */

const WIDE = "(min-width: 52.01rem)";
const REFILLING = "Making a fresh chart for the slot…";

export class PackPage {
  #shelfName = "";
  /** The chosen chart's, or -1 if the filters leave none. */
  #place = 0;
  /** The chosen chart's id, which its replacement inherits. */
  #id = "";
  /** @type {import("./shown-pack.js").Pack | null} */
  #drawn = null;
  /** The site that was exported from the pack as it stands. @type {Node[]} */
  #exported = [];
  #board = new Board(byId("chart-board"), { label: "The chosen chart and its answer" });
  #cards = new ShelfCards(
    (place) => this.#choose(place),
    (chart, place) => this.#decide("move", { chart, place }),
  );
  #view = new ShelfView(() => this.#shown.pack && this.#drawShelves(this.#shown.pack));
  #shown;

  /** @param {import("./shown-pack.js").ShownPack} shown @param {(chart: import("../editor/draft.js").Chart, name: string) => void} edit */
  constructor(shown, edit) {
    this.#shown = shown;
    shown.changed = () => this.#draw();
    this.#wirePack();
    this.#wireWords();
    for (const id of ["shelf-view", "chart-pace"]) byId(id).toggleAttribute("open", matchMedia(WIDE).matches);
    const chart = () => this.#board.chart;
    byId("play-chosen").onclick = () => testPlay(chart());
    byId("edit-chosen").onclick = () => edit(chart(), this.#entry?.name ?? "");
    byId("earlier").onclick = () => this.#moveBy(-1);
    byId("later").onclick = () => this.#moveBy(1);
    byId("place").onchange = () => this.#moveBy(Math.round(control("place").valueAsNumber) - 1 - this.#place || 0);
    byId("star").onclick = () => this.#decideOnChosen("star", ({ starred }) => ({ starred: !starred }));
    byId("chart-name").onchange = () => {
      const [entry, name] = [this.#entry, control("chart-name").value];
      if (entry && name !== (entry.name ?? "")) this.#decide("name", { chart: entry.chart, name });
    };
    byId("reject").onclick = () => this.#reject();
  }

  async enter() {
    await this.#shown.resume();
    if (document.activeElement?.matches("body, nav a")) this.#cards.focus();
  }

  /** @param {string} chart */
  reveal(chart) {
    const found = this.#shown.find(chart);
    if (found) [this.#shelfName, this.#id] = [found.shelf.name, found.entry.id];
    location.hash = "pack";
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (isForField(event)) return void (["Enter", "Escape"].includes(event.key) && this.#cards.focus());
    const { columns } = this.#cards;
    const onShelf = event.target instanceof Element && event.target.matches("body, #shelf *");
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const id = { s: "star", w: "edit-words", z: "pack-undo", delete: "reject", backspace: "reject" }[keyName(event)];
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (hasModifier && id !== "pack-undo") return;
    if (by && onShelf && event.shiftKey) this.#moveBy(by);
    else if (by && onShelf) this.#choose(this.#cards.beside(this.#place, by));
    else if (id && !event.repeat) byId(id).click();
    else if (keyName(event) === "n") control("chart-name").focus();
    else return;
    event.preventDefault();
  }

  get #shelf() {
    const shelves = this.#shown.pack?.shelves ?? [];
    return shelves.find(({ name }) => name === this.#shelfName) ?? shelves.at(0);
  }

  get #entry() {
    return this.#shelf?.charts[this.#place];
  }

  #wirePack() {
    const shown = this.#shown;
    const dialogs = new PackDialogs(shown);
    byId("choose-pack").onclick = () => dialogs.choosePack();
    byId("rename-pack").onclick = () => dialogs.renamePack();
    byId("rename-shelf").onclick = () => this.#shelf && dialogs.renameShelf(this.#shelf);
    byId("change-shelf").onclick = () =>
      this.#shelf && this.#entry && dialogs.moveChart(this.#entry.chart, this.#shelf);
    byId("shelf-earlier").onclick = () => this.#moveShelfBy(-1);
    byId("shelf-later").onclick = () => this.#moveShelfBy(1);
    byId("pack-undo").onclick = () => shown.pack && this.#undo();
    byId("take-in").onclick = () =>
      chooseFile(async (file) => {
        const route = `take-in?${new URLSearchParams({ name: file.name })}`;
        const reply = await this.#decide(route, file, `Applying ${file.name}…`);
        const less = reply?.leftOut
          ? `, less the ${counted(reply.leftOut, "chart")} that it adds to other packs or shelves`
          : "";
        if (reply) this.#offerUndo(`Took in ${file.name}${less}.`);
      });
    byId("save-pack").onclick = async () => {
      const reply = await this.#decide("save", {}, "Verifying every chart, then saving…");
      if (reply) notify(`Verified and saved.${reply.kept ? ` The earlier file is kept as ${reply.kept}.` : ""}`);
    };
    byId("export").onclick = async () => {
      const reply = await this.#decide("export", {}, "Verifying, saving and exporting…");
      if (!reply) return;
      const href = `sites/${encodeURIComponent(reply.pack.siteName)}/index.html`;
      if (reply.keptFiles.length) notify(`What was there before is kept as ${spokenList(reply.keptFiles)}.`);
      const link = element("a", { href, target: "_blank" }, "Play the site");
      this.#exported = [element("span", {}, ` Exported to ${reply.site}. `, link)];
      this.#draw();
    };
  }

  #wireWords() {
    const dialogs = new WordDialogs(this.#shown);
    byId("introduce-pack").onclick = () => this.#shown.pack && dialogs.introduce(this.#shown.pack);
    byId("introduce-shelf").onclick = () => this.#shelf && dialogs.introduce(this.#shelf, this.#shelf.name);
    byId("edit-words").onclick = () => this.#entry && dialogs.editChart(this.#entry);
    byId("embed").onclick = () => this.#entry && dialogs.embed(this.#entry);
  }

  /** Resolves to the reply, or to nothing on a failure. @type {import("./shown-pack.js").ShownPack["send"]} */
  #decide(route, body, doing) {
    dismiss();
    return this.#shown.send(route, body, doing).catch(this.#shown.complain);
  }

  /**
   * Keys can come faster than replies, so the decision is worked out from the pack as it is when its turn comes.
   * @param {string} route @param {(entry: Entry, place: number) => object} fields
   */
  #decideOnChosen(route, fields) {
    const [id, shelfName] = [this.#id, this.#shelf?.name];
    return this.#decide(route, () => {
      const charts = this.#shown.pack?.shelves.find(({ name }) => name === shelfName)?.charts ?? [];
      const place = charts.findIndex((entry) => entry.id === id);
      return place < 0 ? undefined : { chart: charts[place].chart, ...fields(charts[place], place) };
    });
  }

  /** @param {number} by */
  #moveBy = (by) => by && this.#decideOnChosen("move", (_, place) => ({ place: place + by }));

  /** @param {number} by */
  #moveShelfBy(by) {
    const shelf = (this.#shelfName = this.#shelf?.name ?? "");
    this.#decide("move-shelf", () => {
      const shelves = this.#shown.pack?.shelves ?? [];
      const place = shelves.findIndex(({ name }) => name === shelf) + by;
      return shelves[place] && { shelf, place };
    });
  }

  async #reject() {
    if (!this.#entry) return;
    const { chart, hasSlot } = this.#entry;
    const reply = await this.#decide("reject", { chart, rejected: true }, hasSlot ? REFILLING : "");
    if (reply) this.#offerUndo(hasSlot ? "A fresh chart has taken its slot." : "The chart has left the pack.");
  }

  /** It is refused if another tab has decided something since, and then this one catches up. */
  async #undo() {
    const reply = await this.#decide("undo", () => ({ revision: this.#shown.pack?.revision }));
    if (!reply) await this.#shown.resume().catch(this.#shown.complain);
  }

  /** @param {string} chart */
  async #bringBack(chart) {
    const reply = await this.#decide("reject", { chart, rejected: false }, "Bringing the chart back…");
    if (reply && !this.#shown.find(chart)) notify("It is no longer rejected, but another chart holds its slot.");
  }

  /** @param {string} text */
  #offerUndo = (text) => notify(text, { action: ["Undo", () => this.#undo()] });

  /** @param {number} place */
  #choose(place) {
    if (!this.#shelf?.charts[place]) return;
    this.#place = place;
    this.#cards.mark(place);
    this.#cards.focus();
    this.#drawChosen();
  }

  #draw() {
    const { pack, doing } = this.#shown;
    const isNews = pack !== this.#drawn;
    if (isNews) this.#exported = [];
    this.#drawn = pack;
    byId("pack-title").textContent = pack?.title ?? "No pack is open";
    byId("pack-introduction").textContent = pack?.introduction ?? "";
    byId("pack-actions").hidden = !pack;
    byId("pack-body").hidden = !pack;
    byId("pack-undo").ariaDisabled = String(!pack?.canUndo);
    byId("pack-status").classList.toggle("busy", Boolean(doing));
    byId("pack-status").replaceChildren(...(doing ? [doing] : [this.#status(), ...this.#exported]));
    if (pack && isNews) this.#drawShelves(pack);
    else this.#drawChosen();
  }

  #status() {
    const { pack } = this.#shown;
    if (!pack) return "Open a pack to curate it, or start one for your own charts.";
    const count = pack.shelves.reduce((sum, { charts }) => sum + charts.length, 0);
    if (!count) return "It has no charts yet. Add one from the editor.";
    const state = pack.saved
      ? `saved as ${pack.target}.`
      : `from ${pack.source}. Your decisions are kept in ${pack.curationFile}; saving writes ${pack.target}.`;
    const waiting = pack.shelfless
      ? ` Left out, for a shelf that is gone: ${counted(pack.shelfless, "added chart")}.`
      : "";
    return `${counted(count, "chart")}, ${state}${waiting}`;
  }

  /** @param {import("./shown-pack.js").Pack} pack */
  #drawShelves(pack) {
    const charts = this.#shelf?.charts ?? [];
    const found = charts.findIndex(({ id }) => id === this.#id);
    const places = this.#shelf ? this.#view.draw(this.#shelf) : [];
    const wanted = found < 0 ? Math.min(this.#place, charts.length - 1) : found;
    this.#place = places.includes(wanted) ? wanted : (places[0] ?? -1);
    if (!places.length) this.#id = "";
    const tabs = pack.shelves.map((shelf) => {
      const open = () => {
        [this.#shelfName, this.#place] = [shelf.name, -1];
        this.#drawShelves(pack);
        this.#cards.focus();
      };
      const label = [element("bdi", {}, shelf.title), element("small", {}, ` ${shelf.charts.length}`)];
      return button(label, open, { "aria-pressed": shelf === this.#shelf });
    });
    byId("shelves").replaceChildren(...tabs);
    byId("shelf-introduction").textContent = this.#shelf?.introduction ?? "";
    for (const id of ["shelf-bar", "shelf-view"]) byId(id).hidden = !charts.length;
    for (const id of ["shelf", "chosen"]) byId(id).hidden = !places.length;
    byId("shelf-earlier").ariaDisabled = String(this.#shelf === pack.shelves[0]);
    byId("shelf-later").ariaDisabled = String(this.#shelf === pack.shelves.at(-1));
    this.#cards.draw(charts, places, this.#place, !this.#view.isSorted);
    this.#drawChosen();
    const [summary, list] = byId("rejected").children;
    byId("rejected").hidden = !pack.rejected.length;
    summary.textContent = `${pack.rejected.length} rejected`;
    const rejected = pack.rejected.map((chart) => {
      const restore = () => this.#bringBack(chart);
      return element("li", {}, button([thumbnail(readLink(chart).chart), "Bring back"], restore, { class: "tile" }));
    });
    list.replaceChildren(...rejected);
  }

  #drawChosen() {
    if (!this.#entry) return;
    const { id, chart, answer, name, author, note, grade, effort, steps, starred, hasSlot, pace } = this.#entry;
    if (id !== this.#id || document.activeElement !== byId("chart-name")) control("chart-name").value = name ?? "";
    this.#id = id;
    this.#board.show({ chart: readLink(chart).chart, marks: answer });
    byId("chart-facts").replaceChildren(
      gradeBadge(grade),
      ` effort ${effort}, ${counted(steps, "step")}`,
      element("br"),
      id,
    );
    byId("chart-pace").lastElementChild?.replaceChildren(pacePanel(this.#board.chart, pace));
    byId("chart-excerpt").textContent = [author && `By ${author}`, note].filter(Boolean).join(" · ");
    control("place").value = String(this.#place + 1);
    byId("star").ariaPressed = String(starred);
    byId("reject").textContent = hasSlot ? "Replace" : "Reject";
    byId("reject").title = `Reject it${hasSlot ? ", and make a fresh chart for its slot" : ""} (Delete)`;
  }
}
