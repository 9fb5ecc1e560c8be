// All that needs the server. Only the page that the server itself serves has this code.
import { element } from "../kit/elements.js";
import { SITE_PATH } from "../site/embedding.js";
import { nameForm } from "./name-form.js";
import { Name } from "./name.js";
import { rankingSection, recordLine } from "./ranking-views.js";
import { Ranking } from "./ranking.js";
import { Server } from "./requests.js";
import { Uploader } from "./uploader.js";
import { attempts, savedAttempts } from "../site/state.js";
/** @import {Attempt} from "../game/attempt.js" */
/** @import {Values} from "../game/store.js" */

/** What is kept for one server alone, since the servers under one host share the browser's storage. @param {Values} host @returns {Values} */
function storageOfServer(host) {
  const key = `server:${SITE_PATH}`;
  // Version 1 kept one of each for the whole host. A server that does not know that token gives a new one.
  const shared = () =>
    Object.fromEntries(["token", "name", "unsent-name", "withdrawing"].map((name) => [name, host.stored(name)]));
  const values = () => host.stored(key) ?? shared();
  return { stored: (name) => values()[name], store: (name, value) => host.store(key, { ...values(), [name]: value }) };
}

/** @param {import("../playtests/records.js").Records} records */
export function reachServer(records) {
  // The page may have been saved from the server.
  if (!location.protocol.startsWith("http")) return;
  const server = new Server(storageOfServer(records.storage));
  records.server = SITE_PATH;
  const uploader = new Uploader(server, records, new Name(server));
  const ranking = new Ranking(server);

  // Once opened, it is the copy that every screen is given, so they hear how it fares.
  for (const { entry, data } of savedAttempts()) {
    if (data?.answer && records.isOfThisServer(data)) ranking.deliver(attempts.open(entry).attempt);
  }
  records.forgetDeliveredMoves();
  if (uploader.name.saved) uploader.name.refresh();
  uploader.send();

  return {
    uploader,
    ranking,
    recordLine: (/** @type {Attempt} */ attempt) => recordLine(ranking, attempt),
    standings: (/** @type {Attempt} */ attempt) => rankingSection(ranking, uploader, attempt),
    nameSection: () => element("section", element("h3", "Ranking"), nameForm(uploader)),
  };
}
