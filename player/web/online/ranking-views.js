// The ranking in the Solved dialog, the record on a chart's screen, and the player's name.
import { formatTime } from "../game/clock.js";
import { element } from "../screens/elements.js";
import { Refusal } from "./server.js";

/**
 * @typedef {import("./ranking.js").Ranking} Ranking
 * @typedef {import("./ranking.js").Attempt} Attempt
 */

const LEADERS = 5;
const MAX_NAME = 64;

/** @type {Record<string, string>} */
const NOT_RANKED = {
  practice: "the server has an earlier attempt of yours at this chart",
  removed: "whoever runs this server has removed it",
  ranked: "it is no longer in this server's ranking",
  refused: "the server no longer knows this attempt",
};

/** To a tenth of a second, since that often decides a place. @param {number} milliseconds */
const exactTime = (milliseconds) => `${formatTime(milliseconds)}.${Math.floor(milliseconds / 100) % 10}`;

/** @param {Attempt} attempt @param {import("./ranking.js").Table | null} table Null if it could not be read. */
function outcome({ data, aided, localOnly }, table) {
  if (table?.own) {
    const { place } = table.own;
    return place === 1 ? `You hold the record: place 1 of ${table.total}.` : `Your place: ${place} of ${table.total}.`;
  }
  const unread = table ? "" : " The ranking cannot be reached just now.";
  if (aided) return `Not ranked, because it was aided.${unread}`;
  if (localOnly) return `Not ranked, because ${localOnly}.${unread}`;
  if (data?.answer)
    return "The server cannot be reached. Your time is saved here, and can rank only if it is back within seconds.";
  if (data?.verdict === "ranked" && !table) return `Your time is ranked.${unread}`;
  return `Not ranked, because ${NOT_RANKED[data?.verdict] ?? "it was not played on this server"}.${unread}`;
}

/** @param {import("./ranking.js").Table} table */
function standings({ entries, own }) {
  const rows = own && !entries.some((entry) => entry.own) ? [...entries, own] : entries;
  if (!rows.length) return element("p", { class: "quiet" }, "Nobody has ranked on this chart yet.");
  const lines = rows.map(({ place, name, milliseconds, own }) =>
    element(
      "li",
      { "aria-current": own, value: place },
      element("span", {}, String(place)),
      element("bdi", {}, name),
      own && element("small", {}, "you"),
      element("time", {}, exactTime(milliseconds)),
    ),
  );
  return element("ol", { class: "standings" }, lines);
}

/** @param {Ranking} ranking @param {Attempt} attempt */
export function rankingSection(ranking, attempt) {
  const status = element("p", { role: "status" }, "Asking the server…");
  const list = element("div");
  const naming = nameForm(ranking.server, show);
  naming.hidden = true;
  let requests = 0;

  async function show() {
    const request = ++requests;
    const table = await ranking.table(attempt, LEADERS).catch(() => null);
    if (request !== requests) return;
    status.textContent = outcome(attempt, table);
    list.replaceChildren(table ? standings(table) : "");
    if (table?.own && !ranking.server.name) naming.hidden = false;
  }

  ranking.changed = (changed) => changed.entry.fingerprint === attempt.entry.fingerprint && show();
  if (!ranking.sending.has(attempt)) show();
  return element("section", { class: "ranking" }, element("h3", {}, "Ranking"), status, list, naming);
}

/** @param {Ranking} ranking @param {Attempt} attempt */
export function recordLine(ranking, attempt) {
  const line = element("span");
  ranking.table(attempt, 1).then(
    ({ entries: [best] }) =>
      best && line.append(`Record ${exactTime(best.milliseconds)} by `, element("bdi", {}, best.name)),
    () => {}, // Play goes on without it.
  );
  return line;
}

/** @param {Ranking["server"]} server */
export const rankingSettings = (server) => element("section", {}, element("h3", {}, "Ranking"), nameForm(server));

/** @param {Ranking["server"]} server @param {() => void} [renamed] */
function nameForm(server, renamed) {
  const input = element("input", { value: server.name, maxlength: MAX_NAME, autocomplete: "nickname", dir: "auto" });
  const status = element("p", { role: "status", class: "quiet" });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await server.rename(input.value);
      status.textContent = server.name ? "Your name is saved." : "You are listed as Anonymous.";
      renamed?.();
    } catch (error) {
      status.textContent = error instanceof Refusal ? error.message : "Not saved: the server cannot be reached.";
    }
  }
  const field = element("label", { class: "field" }, "Your public name (optional)", input);
  return element("form", { class: "naming", onsubmit }, field, element("button", { class: "button" }, "Save"), status);
}
