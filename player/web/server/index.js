// All that needs the server. Only the page that the server itself serves has this code.
import { SITE_PATH } from "../site/embedding.js";
import { element } from "../kit/elements.js";
import { nameForm } from "./name-form.js";
import { Name } from "./name.js";
import { rankingSection, recordLine } from "./ranking-views.js";
import { Ranking } from "./ranking.js";
import { ratingShortcut } from "../playtests/rating.js";
import { Server } from "./requests.js";
import { Uploader } from "./uploader.js";

/** @typedef {import("../hooks.js").Attempt} Attempt */

/**
 * What is kept for one server alone, since the servers under one host share the browser's storage.
 * @param {import("../hooks.js").Hooks} hooks @returns {import("../playtests/records.js").Storage}
 */
function storageOfServer(hooks) {
  const key = `server:${SITE_PATH}`;
  // Version 1 kept one of each for the whole host. A server that does not know that token gives a new one.
  const shared = () =>
    Object.fromEntries(["token", "name", "unsent-name", "withdrawing"].map((name) => [name, hooks.stored(name)]));
  const values = () => hooks.stored(key) ?? shared();
  return { stored: (name) => values()[name], store: (name, value) => hooks.store(key, { ...values(), [name]: value }) };
}

/** @param {import("../hooks.js").Hooks} hooks @param {import("../playtests/records.js").Records} records */
export function reachServer(hooks, records) {
  const address = document.querySelector('meta[name="chartwright-server"]')?.getAttribute("content");
  // A page saved from the server still has the mark.
  if (!address || !location.protocol.startsWith("http")) return null;
  const storage = storageOfServer(hooks);
  const server = new Server(address, storage);
  records.server = SITE_PATH;
  /** An open form says so itself. @param {string} reason */
  const nameRefused = (reason) =>
    document.querySelector(".naming") || hooks.notify(`Your name was not saved. ${reason}`);
  const uploader = new Uploader(server, records, new Name(server, storage, nameRefused), storage);
  const ranking = new Ranking(server);

  hooks.addSection("settings", () => element("section", {}, element("h3", {}, "Ranking"), nameForm(uploader)));
  for (const attempt of hooks.attempts()) if (records.isOfThisServer(attempt.data)) ranking.resume(attempt);
  records.forgetDeliveredMoves();
  if (uploader.name.saved) uploader.name.refresh();
  uploader.send();

  return {
    uploader,
    ranking,
    recordLine: (/** @type {Attempt} */ attempt) => recordLine(ranking, attempt),
    rankingSections: (/** @type {Attempt} */ attempt) => [
      ratingShortcut({ records, uploader }, attempt),
      rankingSection(ranking, uploader, attempt),
    ],
  };
}
