// What is done to a whole pack or shelf, and to a chart's words: most of it through a dialog.
import { counted, spokenList } from "../../../player/web/charts/chart.js";
import { button, element } from "../../../player/web/kit/elements.js";
import { snippetFields } from "../../../player/web/kit/snippet.js";
import { attempt, byId, chooseFile, complain, notify, openDialog } from "../page.js";
import { ask } from "../server.js";
import { chosenEntry, chosenShelf, offerUndo } from "./pack-page.js";
import { decide, find, pack, resume, send, shelfNamed } from "./shown-pack.js";

byId("choose-pack").onclick = () => ask("pack/choices").then(choosePack, complain);

/** @param {{choices: {source: string, title: string | null}[], deleted: {id: string, title: string}[]}} packs */
function choosePack({ choices, deleted }) {
  /** @param {string} label @param {string | null} detail @param {string} route @param {object} body */
  const row = (label, detail, route, body) => {
    const face = [element("bdi", {}, label), detail && element("small.note", {}, ` ${detail}`)];
    const open = () => attempt("pack-dialog", () => send(route, body, "Opening…"));
    return element("li", {}, button(face, open));
  };
  byId("sources").replaceChildren(
    ...choices.map(({ source, title }) => row(title ?? source, title && source, "open", { source })),
    ...deleted.map(({ id, title }) => row(`Bring back ${title}`, "deleted", "restore", { id })),
  );
  openDialog("pack-dialog", {}, (typed) => send("start", typed));
}

byId("delete-pack").onclick = async () => {
  const { id, title } = pack ?? {};
  const reply = await decide("delete");
  const restore = () => decide("restore", { id }, "Opening…");
  if (reply) notify(`${title} is deleted. The studio keeps it in ${reply.kept}.`, { action: ["Undo", restore] });
};

byId("take-in").onclick = () =>
  chooseFile(async (file) => {
    const reply = await decide(`take-in?${new URLSearchParams({ name: file.name })}`, file, `Applying ${file.name}…`);
    if (!reply) return;
    const less = `, less the ${counted(reply.leftOut, "chart")} that it adds to other packs or shelves`;
    offerUndo(`Took in ${file.name}${reply.leftOut ? less : ""}.`);
  });

/** @param {string[]} files */
const keptNote = (files) => (files.length ? ` What was there before is kept as ${spokenList(files)}.` : "");

byId("save-pack").onclick = async () => {
  const reply = await decide("save", {}, "Verifying every chart, then saving…");
  if (reply) notify(`Verified and saved.${keptNote(reply.kept)}`);
};

byId("export").onclick = async () => {
  const reply = await decide("export", {}, "Verifying, saving and exporting…");
  if (!reply) return;
  const href = `sites/${encodeURIComponent(reply.pack.siteName)}/index.html`;
  const news = ` Exported to ${reply.site}.${keptNote(reply.kept)} `;
  byId("pack-status").append(news, element("a", { href, target: "_blank" }, "Play the site"));
};

byId("embed").onclick = () => {
  byId("snippet").replaceChildren(snippetFields(chosenEntry()));
  openDialog("embed-dialog");
};

byId("edit-words").onclick = () => {
  const { chart, author, note } = chosenEntry() ?? {};
  if (chart) editWords("words", { chart }, { author, note }, () => find(chart)?.entry);
};
byId("pack-heading").onclick = () => editHeading();
byId("shelf-heading").onclick = () => editHeading(chosenShelf()?.name);

/** @param {string} [shelf] Its name, if it is not the pack. */
function editHeading(shelf) {
  const now = () => (shelf ? shelfNamed(shelf) : pack);
  const { title = "", introduction = "" } = now() ?? {};
  editWords("heading", { shelf }, { title, introduction }, now);
}

/**
 * Only what was changed is sent, so that what another tab has written in the other field stays. What it has written in
 * the same field is shown before it is replaced.
 * @param {string} route Its dialog is named for it. @param {object} owner @param {Record<string, string>} before
 * @param {() => Record<string, unknown> | null | undefined} now The owner, as the pack last had it.
 */
function editWords(route, owner, before, now) {
  openDialog(`${route}-dialog`, before, async (typed) => {
    const changed = Object.entries(typed).filter(([key, text]) => text !== before[key]);
    await resume();
    const [key] = changed.find(([key]) => (now()?.[key] ?? before[key]) !== before[key]) ?? [];
    if (key) {
      before[key] = String(now()?.[key]);
      throw new Error(`Another tab has changed the ${key} to “${before[key]}”. Press Keep again to replace that.`);
    }
    await send(route, { ...owner, ...Object.fromEntries(changed) });
  });
}
