// A chart's ranking in a dialog, and its record by the board.
import { formatTime } from "../game/clock.js";
import { element, say } from "../kit/elements.js";
import { nameForm } from "./name-form.js";
import { follow, poll, showIn } from "../dialogs/updates.js";
/** @import {Attempt} from "../game/attempt.js" */
/** @import {Ranking, Table} from "./ranking.js" */

const LEADERS = 5;
/** Every open board shows the record, so it is asked for seldom. */
const RECORD_EVERY = 20_000;

/** @type {Record<string, string>} */
const NOT_RANKED = {
  practice: "the server has an earlier attempt of yours at this chart",
  removed: "whoever runs this server has removed it",
  ranked: "it is no longer in this server's ranking",
  refused: "the server no longer knows this attempt",
};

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
  return `Not ranked, because ${NOT_RANKED[data?.verdict] ?? "it was not played on this server"}.${unread}`;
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

/** @param {Ranking} ranking @param {import("./uploader.js").Uploader} uploader @param {Attempt} attempt */
export function rankingSection(ranking, uploader, attempt) {
  const status = element("p", { role: "status" }, "Asking the server…");
  const list = element("div");
  const naming = nameForm(uploader);
  naming.hidden = true;
  const section = element("section.ranking", element("h3", "Ranking"), status, list, naming);
  let requests = 0;
  let shownFor = "";

  async function show() {
    const request = ++requests;
    const table = await ranking.table(attempt, LEADERS);
    if (request !== requests) return;
    say(status, outcome(attempt, table));
    showIn(list, table && standings(table));
    if (table?.own && !uploader.name.saved) naming.hidden = false;
  }

  poll(section, () => ranking.sending.has(attempt) || show());
  return follow(section, () => {
    const state = JSON.stringify([attempt.data, uploader.name.saved]);
    if (ranking.sending.has(attempt) || state === shownFor) return;
    shownFor = state;
    show();
  });
}

/** @param {Ranking} ranking @param {Attempt} attempt */
export function recordLine(ranking, attempt) {
  const line = element("span");
  async function show() {
    const table = await ranking.table(attempt, 1);
    if (!table) return;
    const [best] = table.entries;
    showIn(line, best && element("span", `Record ${exactTime(best.milliseconds)} by `, element("bdi", best.name)));
  }
  /** @type {unknown} */
  let shownFor = null;
  poll(line, show, RECORD_EVERY);
  return follow(line, () => {
    // The player's own finish may be the new record.
    if (shownFor !== attempt.data?.verdict) show();
    shownFor = attempt.data?.verdict;
  });
}
