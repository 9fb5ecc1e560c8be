// The theme's controls: symmetry, a picture, and the techniques to need or avoid.
import { element } from "../../../player/web/kit/elements.js";
import { byId, chooseFile, complain, control, gradeBadge } from "../page.js";
import { ask } from "../server.js";
import { withPicture } from "./draft.js";

/** @typedef {Record<string, {name: string, level: string, summary: string}[]>} Ladders By genre. */

export class ThemeControls {
  #listed = "";
  #history;
  #ladders;

  /** @param {import("./history.js").DraftHistory} history @param {import("./stage.js").Stage} stage @param {Ladders} ladders */
  constructor(history, stage, ladders) {
    this.#history = history;
    this.#ladders = ladders;
    byId("symmetry").onchange = () => {
      const symmetry = /** @type {import("./draft.js").Draft["symmetry"]} */ (control("symmetry").value || null);
      history.edit({ ...history.draft, symmetry });
    };
    byId("techniques").onchange = () => {
      const named = (/** @type {string} */ wish) =>
        this.#selects.flatMap(({ name, value }) => (value === wish ? name : []));
      history.edit({ ...history.draft, needs: named("needs"), avoids: named("avoids") });
    };
    /** @param {File} file */
    const load = async (file) => {
      const { rows } = await ask(`read/picture?${new URLSearchParams({ name: file.name })}`, file);
      history.edit(withPicture(history.draft, rows));
      stage.show("paint");
    };
    byId("load-picture").onclick = () => chooseFile((file) => load(file).catch(complain));
  }

  draw() {
    const { genre, symmetry, needs, avoids, numbers, unknowns, floors } = this.#history.draft;
    const ladder = this.#ladders[genre].filter(({ level }) => level !== "extreme");
    if (genre !== this.#listed) {
      this.#listed = genre;
      byId("techniques").replaceChildren(...ladder.map(techniqueRow));
    }
    control("symmetry").value = symmetry ?? "";
    for (const select of this.#selects) {
      select.value = needs.includes(select.name) ? "needs" : avoids.includes(select.name) ? "avoids" : "";
    }
    const order = [symmetry, numbers && `only ${numbers}`, unknowns !== null && `? × ${unknowns}`, floors];
    const parts = [...order, ...needs.map((name) => `needs ${name}`), ...avoids.map((name) => `avoids ${name}`)];
    byId("theme-summary").textContent = parts.filter(Boolean).join(", ") || "symmetry, numbers, layout…";
  }

  get #selects() {
    return [...byId("techniques").querySelectorAll("select")];
  }
}

/** @param {Ladders[string][number]} technique */
function techniqueRow({ name, level, summary }) {
  const wishes = Object.entries({ "": "may use", needs: "must need", avoids: "must not use" });
  const options = wishes.map(([value, label]) => element("option", { value }, label));
  const words = element("span", {}, name, " ", gradeBadge(level), element("small", {}, summary));
  return element("li", {}, words, element("select", { name, "aria-label": name }, options));
}
