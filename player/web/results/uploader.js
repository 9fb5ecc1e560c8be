// Keeps the server's playtest records and name in step with the browser's, for as long as that takes. The browser
// sends only a name that has just been typed, so one that an operator removed cannot come back from here.
import { announceChange } from "../dialogs/updates.js";
import { notify } from "../kit/dialogs.js";
import * as records from "./records.js";
import { change, read, retryDelay } from "./requests.js";
import { SERVER, account, changeAccount, isOfThisServer } from "./storage.js";

/** The tries in a row that have failed, whether an operator has removed the name, and why the last was not taken. */
export const uploads = { failures: 0, nameRemoved: false, nameRefusal: "" };
/** Keys of records that this server will not take, such as those of another pack. @type {Set<string>} */
const refused = new Set();
let [busy, timer] = [false, 0];

/** What to say of something that the server has not acknowledged. @param {string} subject */
export function waiting(subject) {
  const later = ", which cannot be reached. It is sent when the server is back, or on your next visit";
  return `${subject} is waiting for the server${uploads.failures ? later : ""}.`;
}

/** @param {records.Record} record */
export const wasRefused = (record) => refused.has(record.key) || !isOfThisServer(record);

/** Whether the server has yet to delete all that it holds of this tester's play. */
export const isWithdrawing = () => SERVER && account().withdrawing;

/** @param {number} delay */
export function uploadIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(upload, delay);
}

/** One request at a time, so that a record cannot overtake its own withdrawal. */
export async function upload() {
  if (busy || !SERVER) return;
  busy = true;
  try {
    while (await sendNext()) announceChange();
    uploads.failures = 0;
  } catch {
    uploadIn(retryDelay(uploads.failures++));
  }
  busy = false;
  announceChange();
}

/** Says whether there was anything to send. */
async function sendNext() {
  const { withdrawing, "unsent-name": name } = account();
  const record = records.all().findLast((record) => record.revision > record.delivered && !wasRefused(record));
  if (withdrawing) {
    if (!(await change("DELETE", "playtests")).ok) throw new Error("The withdrawal is still to be made.");
    changeAccount({ withdrawing: false });
  } else if (name !== undefined) await sendName(name);
  else if (!record) return false;
  else if ((await change("POST", "playtests", records.written(record))).ok) records.markDelivered(record);
  else refused.add(record.key);
  return true;
}

/** @param {string} name */
async function sendName(name) {
  const { ok, status, body } = await change("PUT", "players/me", { name });
  uploads.nameRefusal = ok ? "" : status === 422 ? "A name cannot hold control characters." : body.detail;
  // An open form says so itself.
  if (!ok && !document.querySelector(".naming")) notify(`Your name was not saved. ${uploads.nameRefusal}`);
  if (ok) changeAccount({ name: body.name });
  else await refreshName();
  if (account()["unsent-name"] === name) changeAccount({ "unsent-name": undefined });
}

/** Asks the server, and keeps what it knew if there is no answer. */
export async function refreshName() {
  const { name } = account();
  const profile = await read("players/me", {});
  if (!profile || account().name !== name) return;
  uploads.nameRemoved = Boolean(profile.name_removed);
  if ((profile.name ?? "") !== (name ?? "")) changeAccount({ name: profile.name });
  announceChange();
}
