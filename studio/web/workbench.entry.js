// The studio: three pages, chosen by the address.
import { keyName } from "../../player/web/kit/keys.js";
import { guardPresses } from "../../player/web/kit/presses.js";
import * as drafts from "./drafts-page.js";
import * as editor from "./editor/editor.js";
import "./fields.js";
import "./pack/adding.js";
import "./pack/pack-commands.js";
import * as pack from "./pack/pack-page.js";
import { byId, complain, dismiss, isForField, openDialog } from "./page.js";
import { ask } from "./server.js";

/** @type {Record<string, {enter(): unknown, key?(event: KeyboardEvent): unknown}>} */
const PAGES = { editor, drafts, pack };
const pageName = () => Object.keys(PAGES).find((name) => location.hash.split("?")[0] === `#${name}`) ?? "editor";

function showPage() {
  for (const name of Object.keys(PAGES)) {
    byId(`${name}-page`).hidden = name !== pageName();
    byId(`${name}-tab`).ariaCurrent = name === pageName() ? "page" : null;
  }
  Promise.resolve(PAGES[pageName()].enter()).catch(complain);
}

async function start() {
  editor.resume((await ask("drafts")).drafts);
  byId("show-keys").onclick = () => openDialog("keys-dialog");
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]")) return;
    if (keyName(event) === "h" && !isForField(event) && !event.ctrlKey && !event.metaKey) openDialog("keys-dialog");
    else PAGES[pageName()].key?.(event);
  });
  addEventListener("hashchange", () => (dismiss(), showPage()));
  showPage();
}

guardPresses({ repeats: (event) => /^[zy[\]]$/.test(keyName(event)) });
start().catch(complain);
