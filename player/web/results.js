// What becomes of a first attempt at one of the site's charts: its playtest record and, on a server, its rank.
import { chartFacts, finishTime, standingOf } from "./dialogs/facts.js";
import { announceChange, follow, poll } from "./dialogs/updates.js";
import { formatTime } from "./game/clock.js";
import { entryTitle } from "./game/library.js";
import { openDialog } from "./kit/dialogs.js";
import { button, element, iconButton, say } from "./kit/elements.js";
import { ratingSection, ratingShortcut, ratingWords } from "./playtests/rating.js";
import { Recorder } from "./playtests/recorder.js";
import { Records } from "./playtests/records.js";
import { playtestLine, playtestSettings } from "./playtests/views.js";
import { SITE } from "./site/data.js";
import { savedAttempts, store } from "./site/state.js";
/** @import {Attempt} from "./game/attempt.js" */

/** The server works out every place afresh, so they are asked for seldom. */
const PLACES_EVERY = 10_000;

export class Results {
  /** @param {typeof import("./server/index.js").reachServer} [reachServer] */
  constructor(reachServer) {
    this.records = new Records(store.named("companion:"), SITE.playtests);
    this.server = reachServer?.(this.records);
    this.uploader = this.server?.uploader;
    this.recorder = new Recorder(this.records, () => this.uploader?.send());
    addEventListener("storage", announceChange);
  }

  /** No pack holds a pasted chart, so it has neither a ranking nor a report. @param {Attempt} attempt */
  start(attempt) {
    if (attempt.entry.id === null) return;
    attempt.keep({ key: this.records.begin(attempt.entry.fingerprint), server: this.records.server });
    this.server?.ranking.start(attempt);
  }

  /** @param {Attempt} attempt @param {string[]} answer */
  finish(attempt, answer) {
    this.server?.ranking.finish(attempt, answer);
    this.recorder.leave();
    announceChange();
  }

  /** What stands by the board. @param {Attempt} attempt */
  lines(attempt) {
    const { server, records } = this;
    if (!attempt.entry.id) return [];
    const label = !server ? "Your rating" : SITE.playtests ? "Ranking and rating" : "Ranking";
    const opener = button(label, () => this.#openResult(attempt), { class: "text-button to-result" });
    return [
      playtestLine(this, attempt) ?? server?.recordLine(attempt),
      follow(opener, () => (opener.hidden = !(attempt.finished && (server || records.of(attempt))))),
    ];
  }

  /** A finished attempt's ranking and rating. @param {Attempt} attempt */
  sections(attempt) {
    const ranking = attempt.entry.id && this.server && [ratingShortcut(this, attempt), this.server.standings(attempt)];
    return attempt.entry.id && element("div.result-sections", ranking, ratingSection(this, attempt));
  }

  settings() {
    return [this.server?.nameSection(), SITE.playtests && playtestSettings(this)];
  }

  /** For the atlas: the way back to each solved chart's ranking and rating. */
  listButton() {
    const title = !this.server ? "Your results" : SITE.playtests ? "Rankings and ratings" : "Rankings";
    return (this.server || SITE.playtests) && iconButton("podium", title, () => this.#openList(title));
  }

  /** @param {Attempt} attempt @param {HTMLElement} [back] */
  #openResult(attempt, back) {
    const result = finishTime(attempt, "Your first finish", chartFacts(attempt.entry));
    openDialog(entryTitle(attempt.entry), [result, back && element("div.buttons", back), this.sections(attempt)]);
  }

  /** @param {string} title */
  #openList(title) {
    const solved = savedAttempts().filter(({ finished }) => finished);
    const status = element("p.quiet", { role: "status" }, !solved.length && "You have not solved a chart yet.");
    const places = new Map(solved.map(({ entry }) => [entry.fingerprint, element("small")]));
    const back = button("All results", () => this.#openList(title));
    const rows = solved.map((attempt) => {
      const { entry, milliseconds } = attempt;
      const record = this.records.of(attempt);
      const facts = [chartFacts(entry), ...standingOf(attempt), ...(record ? ratingWords(record) : [])];
      const label = [
        element("span", entryTitle(entry), element("small", facts.join(" · "))),
        element("span", formatTime(milliseconds), places.get(entry.fingerprint)),
      ];
      return button(label, () => this.#openResult(attempt, back), { class: null });
    });
    openDialog(title, [status, element("div.menu.results", rows)]);
    const { server } = this;
    if (!server || !solved.length) return;
    const showPlaces = async () => {
      const held = await server.ranking.places();
      say(status, held ? "" : "The rankings cannot be reached just now.");
      for (const [fingerprint, label] of places) {
        const own = held?.places.find((place) => place.fingerprint === fingerprint);
        say(label, own ? `Place ${own.place} of ${own.total}` : "");
      }
    };
    showPlaces();
    poll(status, showPlaces, PLACES_EVERY);
  }
}
