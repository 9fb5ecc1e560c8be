// The studio: three pages, chosen by the address.
import { keyName } from "../../player/web/kit/keys.js";
import { guardPresses } from "../../player/web/kit/presses.js";
import { DraftsPage } from "./drafts-page.js";
import { Editor } from "./editor/editor.js";
import { rememberedDraft } from "./editor/saving.js";
import { watchFields } from "./fields.js";
import { AddDialog } from "./pack/adding.js";
import { ShownPack } from "./pack/shown-pack.js";
import { PackPage } from "./pack/pack-page.js";
import { FormDialog, byId, complain, dismiss, isForField } from "./page.js";
import { watchPresses } from "./pressing.js";
import { ask } from "./server.js";

async function start() {
  const [ladders, listing] = await Promise.all([ask("techniques"), ask("drafts")]);
  const shown = new ShownPack();
  const editor = new Editor(ladders, (draft) => adding.open(draft).catch(shown.complain));
  const pack = new PackPage(shown, (chart, name) => {
    editor.openChart(chart, name);
    location.hash = "editor";
  });
  /** @type {AddDialog} */
  const adding = new AddDialog(shown, (chart) => pack.reveal(chart));
  /** @type {Record<string, {enter(): unknown, key?(event: KeyboardEvent): unknown}>} */
  const pages = { editor, drafts: new DraftsPage(editor), pack };
  const current = () => Object.keys(pages).find((name) => location.hash.split("?")[0] === `#${name}`) ?? "editor";

  /** @type {import("./drafts-page.js").Listed[]} */
  const drafts = listing.drafts;
  const remembered = rememberedDraft();
  const last = remembered === null ? drafts.at(0) : drafts.find(({ id }) => id === remembered);
  editor.open(last?.draft ?? editor.history.draft, last);

  const keys = new FormDialog("keys-dialog");
  byId("show-keys").onclick = () => keys.open();
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]")) return;
    if (keyName(event) === "h" && !isForField(event) && !event.ctrlKey && !event.metaKey) keys.open();
    else pages[current()].key?.(event);
  });

  function showPage() {
    for (const name of Object.keys(pages)) {
      byId(`${name}-page`).hidden = name !== current();
      document
        .querySelector(`nav [href="#${name}"]`)
        ?.setAttribute("aria-current", name === current() ? "page" : "false");
    }
    Promise.resolve(pages[current()].enter()).catch(complain);
  }
  addEventListener("hashchange", () => (dismiss(), showPage()));
  showPage();
}

guardPresses({ repeats: (event) => /^[zy[\]]$/.test(keyName(event)) });
watchPresses();
watchFields();
start().catch(complain);
