// A tester's rating of a chart. The form shows what the record holds, wherever and whenever that was entered.
import { button, choices, element, say, showChosen } from "../kit/elements.js";
import { explanation, fileOffer } from "./views.js";
import { MAX_COMMENT } from "./records.js";
import { limitNote, saveAsTyped, typedText } from "../dialogs/typing.js";
import { announceChange, follow } from "../dialogs/updates.js";
/** @import {Attempt} from "../game/attempt.js" */
/** @import {Record} from "./records.js" */
/** @import {Playtests} from "./views.js" */

const RATING = "rating";

/** @type {[string, string][]} */
const DIFFICULTIES = [
  ["too-easy", "Too easy"],
  ["right", "About right"],
  ["too-hard", "Too hard"],
];
/** @type {[string, string][]} */
const ENJOYMENT = [
  ["true", "Fun"],
  ["false", "Dull"],
];

/** In a few words each. Empty if the chart is not rated. @param {Record} record */
export const ratingWords = ({ difficulty, fun, comment }) => [
  ...[...DIFFICULTIES, ...ENJOYMENT].flatMap(([value, word]) => ([difficulty, `${fun}`].includes(value) ? word : [])),
  ...(comment ? ["Commented"] : []),
];

/** On a phone, the ranking pushes the rating out of sight. @param {Playtests} playtests @param {Attempt} attempt */
export function ratingShortcut({ records }, attempt) {
  const go = () => {
    const rating = document.getElementById(RATING);
    rating?.scrollIntoView();
    rating?.querySelector("button")?.focus();
  };
  return records.of(attempt) ? button("Rate this chart", go, { class: "text-button to-rating" }) : null;
}

/** @param {Playtests} playtests @param {Attempt} attempt */
export function ratingSection(playtests, attempt) {
  const { records, uploader } = playtests;
  if (!records.of(attempt)) return null;
  records.storage.store("told", true);
  /** @param {Partial<Record>} rating */
  const keep = (rating) => {
    records.update(attempt, (record) => Object.assign(record, rating));
    announceChange();
  };
  /** @param {Partial<Record>} rating */
  const rate = (rating) => {
    keep(rating);
    uploader?.send();
  };
  const difficulty = choices("Difficulty", DIFFICULTIES, "", (difficulty) => rate({ difficulty }));
  const enjoyment = choices("Enjoyment", ENJOYMENT, "", (value) => rate({ fun: value === "true" }));
  const comment = element("textarea", { rows: 2, maxlength: MAX_COMMENT, dir: "auto" });
  saveAsTyped(comment, (comment) => keep({ comment }), uploader);
  const field = element("label.field", "A comment (saved as you type)", comment);
  const status = element("p", { role: "status", class: "quiet" });
  const terms = element("p.quiet", `${explanation(playtests)} You can decline in Settings.`);
  const file = fileOffer(playtests);
  const parts = [element("h3", "How was it?"), difficulty, enjoyment, field, status, terms, file];

  return follow(element("section", { id: RATING }, parts), () => {
    const record = records.of(attempt);
    for (const part of [difficulty, enjoyment, field, terms, file]) part.hidden = !record;
    if (!record) return say(status, "Recording has been turned off, so no rating is kept.");
    showChosen(difficulty, record.difficulty);
    showChosen(enjoyment, `${record.fun}`);
    if (typedText(comment) !== (record.comment ?? "")) comment.value = record.comment ?? "";
    say(status, delivery(playtests, record) + limitNote(comment));
    file.hidden = Boolean(uploader && !uploader.failing && !uploader.wasRefused(record));
  });
}

/** @param {Playtests} playtests @param {Record} record */
function delivery({ uploader }, record) {
  if (!uploader || !ratingWords(record).length) return "";
  if (record.revision <= record.delivered) return "Your rating has been sent.";
  if (uploader.wasRefused(record)) return "The server did not take your rating, so it is only in this browser.";
  return uploader.waiting("Your rating");
}
