// The way back to a solved chart's ranking and rating: a button by its board, and a list from the atlas.
import { formatTime } from "../game/clock.js";
import { entryTitle } from "../game/library.js";
import { openDialog } from "../dialogs/dialogs.js";
import { button, element, iconButton } from "../kit/elements.js";
import { chartFacts, standingOf } from "../dialogs/facts.js";
import { ratingSection, ratingWords } from "../playtests/rating.js";
import { follow, poll, say } from "../dialogs/updates.js";

/**
 * @typedef {import("../playtests/views.js").Playtests & {ranking: import("../server/ranking.js").Ranking | null,
 *   rankingSections?: (attempt: Attempt) => (Element | null)[]}} Online
 * @typedef {import("../hooks.js").Attempt} Attempt
 */

/** The server works out every place afresh, so they are asked for seldom. */
const PLACES_EVERY = 10_000;

/** A first attempt's ranking and rating. A pasted chart has neither. @param {Online} online @param {Attempt} attempt */
export function resultSections(online, attempt) {
  if (!attempt.entry.id) return null;
  return element(
    "div",
    { class: "result-sections" },
    online.rankingSections?.(attempt),
    ratingSection(online, attempt),
  );
}

/** @param {Online} online @param {Attempt} attempt @param {HTMLElement} [back] */
function openResult(online, attempt, back) {
  const { entry, milliseconds } = attempt;
  const facts = element("p", {}, "Your first finish", element("small", {}, chartFacts(entry)));
  openDialog(entryTitle(entry), [
    element("div", { class: "result" }, element("strong", {}, formatTime(milliseconds)), facts),
    back && element("div", { class: "buttons" }, back),
    resultSections(online, attempt),
  ]);
}

/** @param {Online} online @param {Attempt} attempt */
export function resultButton(online, attempt) {
  const { ranking, records } = online;
  const label = ranking ? "Ranking and rating" : "Your rating";
  const opener = button(label, () => openResult(online, attempt), { class: "text-button to-result" });
  return follow(opener, () => (opener.hidden = !(attempt.finished && (ranking || records.of(attempt)))));
}

/** @param {Online} online @param {() => Attempt[]} attempts */
export function resultsButton(online, attempts) {
  const title = online.ranking ? "Rankings and ratings" : "Your results";

  function openList() {
    const solved = attempts().filter(({ finished }) => finished);
    const status = element(
      "p",
      { role: "status", class: "quiet" },
      !solved.length && "You have not solved a chart yet.",
    );
    const places = new Map(solved.map(({ entry }) => [entry.fingerprint, element("small")]));
    const rows = solved.map((attempt) => {
      const { entry, milliseconds } = attempt;
      const record = online.records.of(attempt);
      const facts = [chartFacts(entry), ...standingOf(attempt), ...(record ? ratingWords(record) : [])];
      const label = [
        element("span", {}, entryTitle(entry), element("small", {}, facts.join(" · "))),
        element("span", {}, formatTime(milliseconds), places.get(entry.fingerprint)),
      ];
      return button(label, () => openResult(online, attempt, button("All results", openList)), { class: null });
    });
    openDialog(title, [status, element("div", { class: "menu results" }, rows)]);
    const { ranking } = online;
    if (!ranking || !solved.length) return;
    const showPlaces = async () => {
      const held = await ranking.places().catch(() => null);
      say(status, held ? "" : "The rankings cannot be reached just now.");
      for (const [fingerprint, label] of places) {
        const own = held?.find((place) => place.fingerprint === fingerprint);
        say(label, own ? `Place ${own.place} of ${own.total}` : "");
      }
    };
    showPlaces();
    poll(status, showPlaces, PLACES_EVERY);
  }

  return iconButton("podium", title, openList);
}
