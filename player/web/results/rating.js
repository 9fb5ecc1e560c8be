// A tester's rating of a chart. The form shows what the record holds, wherever and whenever that was entered.
import { announceChange, follow } from "../dialogs/updates.js";
import { button, choices, element, say, showChosen } from "../kit/elements.js";
import { TERMS, fileOffer } from "./consent.js";
import * as records from "./records.js";
import { SERVER, keep } from "./storage.js";
import { limitNote, savedAsTyped, typedText } from "./typing.js";
import { upload, uploads, waiting, wasRefused } from "./uploader.js";

const MAX_COMMENT = 2000;
const DIFFICULTIES = Object.entries({ "too-easy": "Too easy", right: "About right", "too-hard": "Too hard" });
const ENJOYMENT = Object.entries({ true: "Fun", false: "Dull" });

/** In a few words each. Empty if the chart is not rated. @param {Partial<records.Record>} record */
export const ratingWords = ({ difficulty, fun, comment } = {}) => [
  ...[...DIFFICULTIES, ...ENJOYMENT].flatMap(([value, word]) => ([difficulty, `${fun}`].includes(value) ? word : [])),
  ...(comment ? ["Commented"] : []),
];

/** On a phone, the ranking pushes the rating out of sight. @param {HTMLElement} rating */
export function ratingShortcut(rating) {
  const go = () => (rating.scrollIntoView(), rating.querySelector("button")?.focus());
  return button("Rate this chart", go, { class: "text-button to-rating" });
}

/** @param {import("../game/attempt.js").Attempt} attempt */
export function ratingSection(attempt) {
  keep("told", true);
  /** @param {Partial<records.Record>} rating */
  const rate = (rating) => {
    records.update(attempt, (record) => Object.assign(record, rating));
    announceChange();
    upload();
  };
  const difficulty = choices("Difficulty", DIFFICULTIES, "", (difficulty) => rate({ difficulty }));
  const enjoyment = choices("Enjoyment", ENJOYMENT, "", (value) => rate({ fun: value === "true" }));
  const typed = savedAsTyped(MAX_COMMENT, (text) => records.update(attempt, (record) => (record.comment = text)));
  const comment = element("textarea", { rows: 2, ...typed });
  const field = element("label.field", "A comment (saved as you type)", comment);
  const [status, file] = [element("p.quiet", { role: "status" }), fileOffer()];
  const terms = element("p.quiet", `${TERMS} You can decline in Settings.`);
  const parts = [element("h3", "How was it?"), difficulty, enjoyment, field, status, terms, file];

  return follow(element("section", { id: "rating" }, parts), () => {
    const record = records.of(attempt);
    for (const part of [difficulty, enjoyment, field, terms, file]) part.hidden = !record;
    if (!record) return say(status, "Recording has been turned off, so no rating is kept.");
    showChosen(difficulty, record.difficulty);
    showChosen(enjoyment, `${record.fun}`);
    if (typedText(comment) !== (record.comment ?? "")) comment.value = record.comment ?? "";
    say(status, delivery(record) + limitNote(comment));
    file.hidden = Boolean(SERVER && !uploads.failures && !wasRefused(record));
  });
}

/** @param {records.Record} record */
function delivery(record) {
  if (!SERVER || !ratingWords(record).length) return "";
  if (record.revision <= record.delivered) return "Your rating has been sent.";
  if (wasRefused(record)) return "The server did not take your rating, so it is only in this browser.";
  return waiting("Your rating");
}
