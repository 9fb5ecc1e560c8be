// What becomes of a first attempt at one of the site's charts: its playtest record and, on a server, its rank.
import { chartFacts, finishTime, standingOf } from "../dialogs/facts.js";
import { announceChange, follow, poll } from "../dialogs/updates.js";
import { formatTime } from "../game/clock.js";
import { entryTitle } from "../game/library.js";
import { openDialog } from "../kit/dialogs.js";
import { button, element, iconButton, say } from "../kit/elements.js";
import { attempts, savedAttempts } from "../site/state.js";
import { playtestLine, playtestSettings } from "./consent.js";
import { nameForm } from "./name-form.js";
import { rankingSection, recordLine } from "./ranking-views.js";
import * as ranking from "./ranking.js";
import { ratingSection, ratingShortcut, ratingWords } from "./rating.js";
import * as records from "./records.js";
import { read } from "./requests.js";
import { RECORDING, SERVER, account, isOfThisServer } from "./storage.js";
import { refreshName, upload } from "./uploader.js";
/** @import {Attempt} from "../game/attempt.js" */

/** The server works out every place afresh, so they are asked for seldom. */
const PLACES_EVERY = 10_000;
const LIST_TITLE = !SERVER ? "Your results" : RECORDING ? "Rankings and ratings" : "Rankings";

/** Sends whatever an earlier page could not. */
export function resume() {
  if (!SERVER) return;
  // Once opened, it is the copy that every screen is given, so they hear how it fares.
  for (const { entry, data } of savedAttempts()) {
    if (data?.answer && isOfThisServer(data)) ranking.deliver(attempts.open(entry).attempt);
  }
  if (account().name) refreshName();
  upload();
}

/** No pack holds a pasted chart, so it has neither a ranking nor a report. @param {Attempt} attempt */
export function start(attempt) {
  if (attempt.entry.id === null) return;
  attempt.keep({ key: records.begin(attempt.entry.fingerprint), server: SERVER });
  if (SERVER) ranking.start(attempt);
}

/** @param {Attempt} attempt @param {string[]} answer */
export function finish(attempt, answer) {
  if (SERVER && attempt.data) ranking.finish(attempt, answer);
  announceChange();
}

/** What stands by the board. @param {Attempt} attempt */
export function lines(attempt) {
  if (!attempt.entry.id) return [];
  const label = !SERVER ? "Your rating" : RECORDING ? "Ranking and rating" : "Ranking";
  const opener = button(label, () => openResult(attempt), { class: "text-button to-result" });
  return [
    playtestLine(attempt) ?? (SERVER && recordLine(attempt)),
    follow(opener, () => (opener.hidden = !(attempt.finished && (SERVER || records.of(attempt))))),
  ];
}

/** A finished attempt's ranking and rating. @param {Attempt} attempt */
export function sections(attempt) {
  if (!attempt.entry.id) return null;
  const rating = records.of(attempt) && ratingSection(attempt);
  const ranked = SERVER && [rating && ratingShortcut(rating), rankingSection(attempt)];
  return (ranked || rating) && element("div.result-sections", ranked, rating);
}

export const settings = () => [
  SERVER && element("section", element("h3", "Ranking"), nameForm()),
  RECORDING && playtestSettings(),
];

/** For the atlas: the way back to each solved chart's ranking and rating. */
export const listButton = () => (SERVER || RECORDING) && iconButton("podium", LIST_TITLE, openList);

/** @param {Attempt} attempt @param {HTMLElement} [back] */
function openResult(attempt, back) {
  const result = finishTime(attempt, "Your first finish", chartFacts(attempt.entry));
  openDialog(entryTitle(attempt.entry), [result, back && element("div.buttons", back), sections(attempt)]);
}

function openList() {
  const solved = savedAttempts().filter(({ finished }) => finished);
  const status = element("p.quiet", { role: "status" }, !solved.length && "You have not solved a chart yet.");
  const places = new Map(solved.map(({ entry }) => [entry.fingerprint, element("small")]));
  const rows = solved.map((attempt) => {
    const { entry, milliseconds } = attempt;
    const facts = [chartFacts(entry), ...standingOf(attempt), ...ratingWords(records.of(attempt))];
    const label = [
      element("span", entryTitle(entry), element("small", facts.join(" · "))),
      element("span", formatTime(milliseconds), places.get(entry.fingerprint)),
    ];
    return button(label, () => openResult(attempt, button("All results", openList)), { class: null });
  });
  openDialog(LIST_TITLE, [status, element("div.menu.results", rows)]);
  if (!SERVER || !solved.length) return;
  const showPlaces = async () => {
    /** @type {{places: {fingerprint: string, place: number, total: number}[]} | null} */
    const held = await read("players/me/places", { places: [] });
    say(status, held ? "" : "The rankings cannot be reached just now.");
    for (const [fingerprint, label] of places) {
      const own = held?.places.find((place) => place.fingerprint === fingerprint);
      say(label, own ? `Place ${own.place} of ${own.total}` : "");
    }
  };
  showPlaces();
  poll(status, showPlaces, PLACES_EVERY);
}
