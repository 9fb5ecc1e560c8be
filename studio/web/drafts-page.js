// The list of saved drafts.
import { counted } from "../../player/web/charts/chart.js";
import { genreOf } from "../../player/web/genres/index.js";
import { button, element } from "../../player/web/kit/elements.js";
import { blankDraft, clueSquares } from "./editor/draft.js";
import { byId, complain, notify } from "./page.js";
import { ask } from "./server.js";
import { thumbnail } from "./thumbnail.js";

/** @typedef {{id: string, revision: string, draft: import("./editor/draft.js").Draft}} Listed */

export class DraftsPage {
  /** Undo brings them back, the last first. @type {Listed["draft"][]} */
  #deleted = [];
  #editor;

  /** @param {import("./editor/editor.js").Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    byId("new-from-list").onclick = () => {
      editor.openBlank();
      location.hash = "editor";
    };
  }

  async enter() {
    await this.#editor.saver.flush();
    /** @type {{drafts: Listed[], problems: string[]}} */
    const { drafts, problems } = await ask("drafts");
    byId("drafts").replaceChildren(...drafts.map((listed) => this.#card(listed)));
    const notes = problems.map((text) => element("p", { class: "fault" }, text));
    if (!drafts.length) notes.push(element("p", { class: "note" }, "Whatever you set in the editor is kept here."));
    byId("draft-problems").replaceChildren(...notes);
  }

  /** @param {Listed} listed */
  #card(listed) {
    const { draft, id, revision } = listed;
    const name = draft.name || "Untitled draft";
    const facts = `${genreOf(draft).title} ${draft.width}×${draft.height}, ${counted(clueSquares(draft).length, "clue")}`;
    const open = () => {
      if (revision !== this.#editor.saver.file.revision || id !== this.#editor.saver.file.id)
        this.#editor.open(draft, listed);
      location.hash = "editor";
    };
    const face = [thumbnail(draft, draft.paint), element("strong", { dir: "auto" }, name), element("small", {}, facts)];
    const remove = button("Delete", () => this.#delete(listed).catch(complain), {
      class: "quiet",
      "aria-label": `Delete ${name}`,
    });
    return element(
      "li",
      { "aria-current": id === this.#editor.saver.file.id },
      button(face, open, { class: "tile" }),
      remove,
    );
  }

  /** @param {Listed} listed */
  async #delete({ id, revision, draft }) {
    await ask("drafts/delete", { id, revision }).finally(() => this.enter());
    if (id === this.#editor.saver.file.id) this.#editor.open(blankDraft(draft));
    this.#deleted.push(draft);
    this.#offerUndo("The draft is deleted.");
    byId("new-from-list").focus();
  }

  /** @param {string} text */
  #offerUndo = (text) => notify(text, { action: ["Undo", () => this.#restore().catch(complain)] });

  async #restore() {
    await ask("drafts/save", { draft: this.#deleted.at(-1) });
    this.#deleted.pop();
    await this.enter();
    const earlier = this.#deleted.at(-1);
    if (earlier) this.#offerUndo(`It is back. Before it, you deleted ${earlier.name || "an untitled draft"}.`);
  }
}
