// The order's controls: numbers, unknowns, floors and a layout, and what the server says of them together.
import { element } from "../../../player/web/kit/elements.js";
import { FormDialog, byId, chooseFile, complain, control, notify } from "../page.js";
import { Refusal, ask, messageOf } from "../server.js";
import { layoutText, withLayout } from "./layout.js";

export class OrderControls {
  /** The draft last checked, less what the check does not look at. */
  #checked = "";
  #listedFor = "";
  #history;

  /** @param {import("./history.js").DraftHistory} history */
  constructor(history) {
    this.#history = history;
    for (const name of ["numbers", "floors"])
      byId(name).onchange = () => history.edit({ ...history.draft, [name]: control(name).value });
    byId("unknowns").onchange = () => {
      const { value, valueAsNumber, validity } = control("unknowns");
      if (validity.valid) return history.edit({ ...history.draft, unknowns: value ? valueAsNumber : null });
      notify("Unknowns must be a whole number from 0 to 400, or left empty.");
      control("unknowns").value = String(history.draft.unknowns ?? "");
    };
    /** @type {FormDialog} */
    const dialog = new FormDialog("layout-dialog", () =>
      this.readLayout(new Blob([dialog.field("text").value]), "the layout"),
    );
    byId("edit-layout").onclick = () => {
      dialog.field("text").value = layoutText(history.draft);
      dialog.open();
    };
    byId("layout-file").onclick = () => chooseFile((file) => dialog.attempt(() => this.readLayout(file, file.name)));
  }

  /** @param {Blob} text @param {string} name */
  async readLayout(text, name) {
    const { rows } = await ask(`read/layout?${new URLSearchParams({ name, genre: this.#history.draft.genre })}`, text);
    this.#history.edit(withLayout(this.#history.draft, rows));
  }

  draw() {
    const { genre, numbers, unknowns, floors } = this.#history.draft;
    for (const [id, value] of Object.entries({ numbers, unknowns, floors })) control(id).value = String(value ?? "");
    if (genre !== this.#listedFor) this.#listFloors((this.#listedFor = genre)).catch(complain);
    this.#check();
  }

  /** @param {string} genre */
  async #listFloors(genre) {
    /** @type {Record<string, string>} */
    const meanings = await ask(`floors?${new URLSearchParams({ genre })}`);
    if (genre !== this.#listedFor) return;
    const items = Object.entries(meanings).map(([key, text]) =>
      element("li", {}, element("code", {}, key), " ", element("small", {}, text)),
    );
    byId("floor-keys").replaceChildren(...items);
  }

  async #check() {
    const { draft } = this.#history;
    const subject = JSON.stringify({ ...draft, name: "", paint: "" });
    if (subject === this.#checked) return;
    this.#checked = subject;
    const isOrdered = draft.symmetry || draft.numbers || draft.floors || draft.unknowns !== null || draft.wanted.length;
    const { refusal = null, unmet = [] } = isOrdered
      ? await ask("order", { draft }).catch((error) => ({ refusal: messageOf(error) }))
      : {};
    if (subject !== this.#checked) return;
    byId("order-status").textContent = refusal ? new Refusal(refusal).message : unmet.join(" ");
    byId("order-status").className = refusal ? "fault" : "note";
  }
}
