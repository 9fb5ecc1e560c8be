// The pack that this tab shows, as the server last described it. Decisions are sent in the order that they were made.
import { dismiss, notify } from "../page.js";
import { ask } from "../server.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} chart Its fingerprint.
 * @property {string | null} name
 * @property {string} author
 * @property {string} note
 * @property {string} answer
 * @property {string} grade
 * @property {number} effort
 * @property {number} steps
 * @property {import("../../../player/web/frames/pace.js").Pace} pace
 * @property {boolean} starred
 * @property {boolean} hasSlot Whether rejecting it brings a fresh chart.
 *
 * @typedef {{designs: Record<string, number>, variety: string, medians: Record<string, Record<string, string>>}} ShelfPace
 * @typedef {{name: string, title: string, introduction: string, charts: Entry[], pace: ShelfPace}} Shelf
 *
 * @typedef {object} Pack
 * @property {string} id What every request about it carries.
 * @property {string} title
 * @property {string} introduction
 * @property {string} target Where it is saved.
 * @property {string} curationFile
 * @property {string} siteName
 * @property {boolean} hasRecipe
 * @property {boolean} saved
 * @property {string | null} revision Of its curation file.
 * @property {number} shelfless How many added charts are left out, because its recipe has lost their shelf.
 * @property {boolean} canUndo
 * @property {Shelf[]} shelves
 * @property {Shelf[]} emptyShelves Its recipe's shelves that have no charts now.
 * @property {string[]} rejected The rejections that can be taken back.
 */

const CHANGED_ON_DISK = 409;
const REMEMBERED = "chartwright-studio-pack";

/** @type {Pack | null} */
export let pack = null;
/** Each is told what the server is busy with, if that may take a while. @type {((doing: string) => void)[]} */
export const listeners = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {string} route @param {object} [body] @returns {Promise<any>} */
export function send(route, body = {}, work = "") {
  const address = `pack/${route}${route.includes("?") ? "&" : "?"}pack=${sessionStorage.getItem(REMEMBERED) ?? ""}`;
  const turn = queue.then(async () => {
    if (work) become(pack, work);
    const asking = ask(`${address}&revision=${pack?.revision ?? ""}`, body);
    const reply = await asking.catch((error) => (become(pack), Promise.reject(error)));
    become(reply.pack);
    sessionStorage.setItem(REMEMBERED, pack?.id ?? "");
    return reply;
  });
  queue = turn.catch(() => {});
  return turn;
}

/** As `send`, for a decision made outside a dialog. On a failure it says so, and resolves to nothing. @type {typeof send} */
export const decide = (route, body, work) => (dismiss(), send(route, body, work).catch(complainOfPack));

/** The pack that this tab showed before, or else the one last opened or saved, or the command's. */
export const resume = () =>
  send("resume", {}, pack ? "" : "Opening the pack and applying your decisions…").catch((error) => {
    // One pack that cannot be opened must not hide the others. A studio that is only away refuses nothing.
    if (!error.status) throw error;
    sessionStorage.removeItem(REMEMBERED);
    become(null);
    throw error;
  });

/** @param {string} chart */
export function find(chart) {
  for (const shelf of pack?.shelves ?? []) {
    const entry = shelf.charts.find((candidate) => candidate.chart === chart);
    if (entry) return { shelf, entry };
  }
}

/** @param {string | undefined} name */
export const shelfNamed = (name) => pack?.shelves.find((shelf) => shelf.name === name);

/** @param {Pack | null} next */
function become(next, work = "") {
  // A notice's Undo or Reopen was about the pack before.
  if (pack && next?.id !== pack.id) dismiss();
  pack = next;
  for (const listener of listeners) listener(work);
}

/** @param {Error & {status?: number}} error */
export function complainOfPack({ message, status }) {
  const reopen = () => decide("reopen", {}, "Reopening…");
  notify(message, { fault: true, action: status === CHANGED_ON_DISK ? ["Reopen", reopen] : undefined });
}
