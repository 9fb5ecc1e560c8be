// Writes each edit to disk, one request at a time.
import { byId, notify } from "../page.js";
import { ask, messageOf } from "../server.js";

/** @typedef {{id?: string, revision?: string}} DraftFile It has neither until the first save. */

const RETRY_MILLISECONDS = 2000;
const REMEMBERED = "chartwright-studio-draft";

/** The id of the draft that this tab had open before a reload. */
export const remembered = sessionStorage.getItem(REMEMBERED);
/** @type {DraftFile} */
export let file = {};
/** @type {Map<DraftFile, import("./draft.js").Draft>} */
const unsaved = new Map();
/** @type {Promise<void> | null} */
let writing = null;
let failing = false;

addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

/** @param {DraftFile} next */
export function use({ id, revision }) {
  file = { id, revision };
  showState();
}

/** @param {import("./draft.js").Draft} draft */
export function save(draft) {
  unsaved.set(file, draft);
  showState();
  flush();
}

/** Resolves once everything is written, or has failed to be. */
export const flush = () => (writing ??= write().finally(() => (writing = null)));

async function write() {
  try {
    while (unsaved.size) {
      const [[target, draft]] = unsaved;
      const saved = await ask("drafts/save", { ...target, draft });
      if (target.id && saved.id !== target.id) {
        notify("This draft was changed or deleted elsewhere, so your version is saved as a new draft.");
      }
      Object.assign(target, saved);
      if (unsaved.get(target) === draft) unsaved.delete(target);
    }
    if (failing) notify("Your edits are saved now.");
    failing = false;
  } catch (error) {
    if (!failing) notify(`${messageOf(error)} Keep this page open, and it will save when it can.`, { fault: true });
    failing = true;
    // A draft that is refused must not hold up the others.
    const [[target, draft]] = unsaved;
    unsaved.delete(target);
    unsaved.set(target, draft);
    setTimeout(flush, RETRY_MILLISECONDS);
  }
  showState();
}

function showState() {
  const state = failing ? "Not saved" : unsaved.size ? "Saving" : file.id ? "Saved" : "";
  byId("saved").textContent = byId("saved").dataset.state = state;
  sessionStorage.setItem(REMEMBERED, file.id ?? "");
}
