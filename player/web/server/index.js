// All that needs the server. Only the page that the server itself serves has this code.
import { element } from "../kit/elements.js";
import { SITE_PATH } from "../site/embedding.js";
import { nameForm } from "./name-form.js";
import { Name } from "./name.js";
import { rankingSection, recordLine } from "./ranking-views.js";
import { Ranking } from "./ranking.js";
import { Server } from "./requests.js";
import { Uploader } from "./uploader.js";

/**
 * @typedef {import("../game/attempt.js").Attempt} Attempt
 * @typedef {import("../game/store.js").Values} Values
 */

/** What is kept for one server alone, since the servers under one host share the browser's storage. @param {Values} host @returns {Values} */
function storageOfServer(host) {
  const key = `server:${SITE_PATH}`;
  // Version 1 kept one of each for the whole host. A server that does not know that token gives a new one.
  const shared = () =>
    Object.fromEntries(["token", "name", "unsent-name", "withdrawing"].map((name) => [name, host.stored(name)]));
  const values = () => host.stored(key) ?? shared();
  return { stored: (name) => values()[name], store: (name, value) => host.store(key, { ...values(), [name]: value }) };
}

/** @param {import("../playtests/records.js").Records} records @param {Attempt[]} saved */
export function reachServer(records, saved) {
  const address = document.querySelector('meta[name="chartwright-server"]')?.getAttribute("content");
  // A page saved from the server still has the mark.
  if (!address || !location.protocol.startsWith("http")) return;
  const storage = storageOfServer(records.storage);
  const server = new Server(address, storage);
  records.server = SITE_PATH;
  const uploader = new Uploader(server, records, new Name(server, storage), storage);
  const ranking = new Ranking(server);

  for (const attempt of saved) if (records.isOfThisServer(attempt.data)) ranking.resume(attempt);
  records.forgetDeliveredMoves();
  if (uploader.name.saved) uploader.name.refresh();
  uploader.send();

  return {
    uploader,
    ranking,
    recordLine: (/** @type {Attempt} */ attempt) => recordLine(ranking, attempt),
    standings: (/** @type {Attempt} */ attempt) => rankingSection(ranking, uploader, attempt),
    nameSection: () => element("section", {}, element("h3", {}, "Ranking"), nameForm(uploader)),
  };
}
