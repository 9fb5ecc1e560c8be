// A chart's ranking in a dialog, and its record by the board.
import { follow, poll, showIn } from "../dialogs/updates.js";
import { formatTime } from "../game/clock.js";
import { element, say } from "../kit/elements.js";
import { nameForm } from "./name-form.js";
import { sending } from "./ranking.js";
import { read } from "./requests.js";
import { account } from "./storage.js";
/** @import {Attempt} from "../game/attempt.js" */

/**
 * @typedef {{place: number, name: string, milliseconds: number, own: boolean}} Standing
 * @typedef {{entries: Standing[], total: number, own: Standing | null}} Table
 */

const LEADERS = 5;
/** Every open board shows the record, so it is asked for seldom. */
const RECORD_EVERY = 20_000;

/** To a tenth of a second, since that often decides a place. @param {number} milliseconds */
const exactTime = (milliseconds) => `${formatTime(milliseconds)}.${Math.floor(milliseconds / 100) % 10}`;

/** @param {Attempt} attempt @param {Table | null} table Null if it could not be read. */
function outcome({ data, aided, localOnly }, table) {
  if (table?.own) {
    const { place } = table.own;
    return place === 1 ? `You hold the record: place 1 of ${table.total}.` : `Your place: ${place} of ${table.total}.`;
  }
  const unread = table ? "" : " The ranking cannot be reached just now.";
  if (aided) return `Not ranked, because it was aided.${unread}`;
  if (localOnly) return `Not ranked, because ${localOnly}.${unread}`;
  if (data?.answer)
    return "The server cannot be reached. Your time ranks if it arrives within 15 seconds of the finish.";
  if (data?.verdict === "ranked" && !table) return `Your time is ranked.${unread}`;
  if (data?.verdict === "practice") return `Not ranked, because the server has an earlier attempt of yours.${unread}`;
  return `Not ranked, because it ${data?.verdict ? "is no longer on" : "was not played on"} this server.${unread}`;
}

/** @param {Table} table */
function standings({ entries, own }) {
  const rows = own && !entries.some((entry) => entry.own) ? [...entries, own] : entries;
  if (!rows.length) return element("p.quiet", "Nobody has ranked on this chart yet.");
  const lines = rows.map(({ place, name, milliseconds, own }) =>
    element(
      "li",
      { "aria-current": own, value: place },
      element("span", String(place)),
      element("bdi", name),
      own && element("small", "you"),
      element("time", exactTime(milliseconds)),
    ),
  );
  return element("ol.standings", lines);
}

/**
 * Shows a chart's leaders now, then every so often, and whenever the player's own finish or name has changed.
 * @param {HTMLElement} view @param {Attempt} attempt @param {number} leaders @param {(table: Table | null) => void} show
 * @param {number} [every]
 */
function followTable(view, attempt, leaders, show, every) {
  const { id, fingerprint } = attempt.entry;
  const standing = () => JSON.stringify([attempt.finished && attempt.data, account().name]);
  let [requests, shownFor] = [0, ""];
  async function ask() {
    if (sending.has(attempt)) return;
    shownFor = standing();
    const request = ++requests;
    const table = await read(`rankings/${id}?${new URLSearchParams({ fingerprint, limit: String(leaders) })}`);
    if (request === requests) show(table);
  }
  poll(view, ask, every);
  return follow(view, () => shownFor === standing() || ask());
}

/** @param {Attempt} attempt */
export function rankingSection(attempt) {
  const status = element("p", { role: "status" }, "Asking the server…");
  const list = element("div");
  const naming = Object.assign(nameForm(), { hidden: true });
  const section = element("section.ranking", element("h3", "Ranking"), status, list, naming);
  return followTable(section, attempt, LEADERS, (table) => {
    say(status, outcome(attempt, table));
    showIn(list, table && standings(table));
    if (table?.own && !account().name) naming.hidden = false;
  });
}

/** @param {Attempt} attempt */
export function recordLine(attempt) {
  const line = element("span");
  /** @param {Standing} [best] */
  const show = (best) =>
    showIn(
      line,
      best ? element("span", `Record ${exactTime(best.milliseconds)} by `, element("bdi", best.name)) : null,
    );
  return followTable(line, attempt, 1, (table) => table && show(table.entries[0]), RECORD_EVERY);
}
