// The list of saved drafts.
import { counted } from "../../player/web/charts/chart.js";
import { genreOf } from "../../player/web/genres/index.js";
import { button, element } from "../../player/web/kit/elements.js";
import { blankDraft, clueSquares } from "./editor/draft.js";
import { openBlank, openDraft } from "./editor/editor.js";
import * as saving from "./editor/saving.js";
import { byId, complain, notify, thumbnail } from "./page.js";
import { ask } from "./server.js";

/** @typedef {{id: string, revision: string, draft: import("./editor/draft.js").Draft}} Listed */

/** Undo brings them back, the last first. @type {Listed["draft"][]} */
const deleted = [];

byId("new-from-list").onclick = () => (openBlank(), (location.hash = "editor"));

export async function enter() {
  await saving.flush();
  /** @type {{drafts: Listed[], problems: string[]}} */
  const { drafts, problems } = await ask("drafts");
  byId("drafts").replaceChildren(...drafts.map(card));
  const notes = problems.map((text) => element("p.fault", {}, text));
  if (!drafts.length) notes.push(element("p.note", {}, "Whatever you set in the editor is kept here."));
  byId("draft-problems").replaceChildren(...notes);
}

/** @param {Listed} listed */
function card(listed) {
  const { draft, id, revision } = listed;
  const name = draft.name || "Untitled draft";
  const facts = `${genreOf(draft).title} ${draft.width}×${draft.height}, ${counted(clueSquares(draft).length, "clue")}`;
  const open = () => {
    if (revision !== saving.file.revision || id !== saving.file.id) openDraft(draft, listed);
    location.hash = "editor";
  };
  const view = { marks: draft.paint, highlights: { related: draft.wanted } };
  const face = [thumbnail(draft, view), element("strong", { dir: "auto" }, name), element("small", {}, facts)];
  const bin = button("Delete", () => remove(listed).catch(complain), {
    class: "quiet",
    "aria-label": `Delete ${name}`,
  });
  return element("li", { "aria-current": id === saving.file.id }, button(face, open, { class: "tile" }), bin);
}

/** @param {Listed} listed */
async function remove({ id, revision, draft }) {
  await ask("drafts/delete", { id, revision }).finally(enter);
  if (id === saving.file.id) openDraft(blankDraft(draft));
  deleted.push(draft);
  offerUndo("The draft is deleted.");
  byId("new-from-list").focus();
}

/** @param {string} text */
const offerUndo = (text) => notify(text, { action: ["Undo", () => restore().catch(complain)] });

async function restore() {
  await ask("drafts/save", { draft: deleted.at(-1) });
  deleted.pop();
  await enter();
  if (deleted.length) offerUndo(`It is back. Before it, you deleted ${deleted.at(-1)?.name || "an untitled draft"}.`);
}
