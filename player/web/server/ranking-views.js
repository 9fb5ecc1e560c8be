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

/**
 * Shows a chart's leaders now, then every so often, and whenever what they hang on has changed here.
 * @param {HTMLElement} view @param {Ranking} ranking @param {Attempt} attempt
 * @param {{leaders: number, every?: number, hangsOn: () => unknown}} when @param {(table: Table | null) => void} show
 */
function followTable(view, ranking, attempt, { leaders, every, hangsOn }, show) {
  let [requests, shownFor] = [0, ""];
  async function ask() {
    if (ranking.sending.has(attempt)) return;
    shownFor = JSON.stringify([hangsOn()]);
    const request = ++requests;
    const table = await ranking.table(attempt, leaders);
    if (request === requests) show(table);
  }
  poll(view, ask, every);
  return follow(view, () => shownFor === JSON.stringify([hangsOn()]) || ask());
}

/** @param {Ranking} ranking @param {import("./uploader.js").Uploader} uploader @param {Attempt} attempt */
export function rankingSection(ranking, uploader, attempt) {
  const status = element("p", { role: "status" }, "Asking the server…");
  const list = element("div");
  const naming = Object.assign(nameForm(uploader), { hidden: true });
  const section = element("section.ranking", element("h3", "Ranking"), status, list, naming);
  const when = { leaders: LEADERS, hangsOn: () => [attempt.data, uploader.name.saved] };
  return followTable(section, ranking, attempt, when, (table) => {
    say(status, outcome(attempt, table));
    showIn(list, table && standings(table));
    if (table?.own && !uploader.name.saved) naming.hidden = false;
  });
}

/** The player's own finish may be the new record. @param {Ranking} ranking @param {Attempt} attempt */
export function recordLine(ranking, attempt) {
  const line = element("span");
  const when = { leaders: 1, every: RECORD_EVERY, hangsOn: () => attempt.data?.verdict };
  return followTable(line, ranking, attempt, when, (table) => {
    if (!table) return;
    const [best] = table.entries;
    showIn(line, best && element("span", `Record ${exactTime(best.milliseconds)} by `, element("bdi", best.name)));
  });
}
