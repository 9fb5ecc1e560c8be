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

byId("rename-pack").onclick = () => rename();
byId("rename-shelf").onclick = () => rename(chosenShelf()?.name);

/** @param {string} [shelf] Its name, if it is not the pack. */
function rename(shelf) {
  byId("rename-title").textContent = shelf ? "Rename the shelf" : "Rename or delete the pack";
  byId("delete-pack").hidden = Boolean(shelf);
  const title = (shelfNamed(shelf) ?? pack)?.title ?? "";
  openDialog("rename-dialog", { title }, (typed) => send("rename", { shelf, ...typed }));
  byId("rename-dialog").querySelector("input")?.select();
}

byId("delete-pack").onclick = () =>
  attempt("rename-dialog", async () => {
    const { id, title } = pack ?? {};
    const { kept } = await send("delete");
    const restore = () => decide("restore", { id }, "Opening…");
    notify(`${title} is deleted. What the studio held of it is kept in ${kept}.`, { action: ["Undo", restore] });
  });

byId("take-in").onclick = () =>
  chooseFile(async (file) => {
    const reply = await decide(`take-in?${new URLSearchParams({ name: file.name })}`, file, `Applying ${file.name}…`);
    if (!reply) return;
    const less = `, less the ${counted(reply.leftOut, "chart")} that it adds to other packs or shelves`;
    offerUndo(`Took in ${file.name}${reply.leftOut ? less : ""}.`);
  });

byId("save-pack").onclick = async () => {
  const reply = await decide("save", {}, "Verifying every chart, then saving…");
  if (reply) notify(`Verified and saved.${reply.kept ? ` The earlier file is kept as ${reply.kept}.` : ""}`);
};

byId("export").onclick = async () => {
  const reply = await decide("export", {}, "Verifying, saving and exporting…");
  if (!reply) return;
  if (reply.keptFiles.length) notify(`What was there before is kept as ${spokenList(reply.keptFiles)}.`);
  const href = `sites/${encodeURIComponent(reply.pack.siteName)}/index.html`;
  byId("pack-status").append(` Exported to ${reply.site}. `, element("a", { href, target: "_blank" }, "Play the site"));
};

byId("embed").onclick = () => {
  byId("snippet").replaceChildren(snippetFields(chosenEntry()));
  openDialog("embed-dialog");
};

byId("edit-words").onclick = () => {
  const { chart, author, note } = chosenEntry() ?? {};
  if (chart) editWords("words", { chart }, { author, note }, () => find(chart)?.entry);
};
byId("introduce-pack").onclick = () => introduce();
byId("introduce-shelf").onclick = () => introduce(chosenShelf()?.name);

/** @param {string} [shelf] Its name, if it is not the pack. */
function introduce(shelf) {
  const now = () => (shelf ? shelfNamed(shelf) : pack);
  byId("introduced").textContent = now()?.title ?? "";
  editWords("introduce", { shelf }, { introduction: now()?.introduction ?? "" }, now);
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
    if (!changed.length) return;
    await resume();
    for (const [key] of changed) {
      const theirs = String(now()?.[key] ?? before[key]);
      if (theirs === before[key]) continue;
      before[key] = theirs;
      throw new Error(
        `Another tab has changed the ${key} to “${theirs}”. Press Keep again to replace that with yours.`,
      );
    }
    await send(route, { ...owner, ...Object.fromEntries(changed) });
  });
}
