// What a tester is told and asked: the notice by the board, the rating, and the switch in Settings.
import { counted } from "../charts/chart.js";
import { download } from "../download.js";
import { button, choices, element, switchRow } from "../screens/elements.js";
import { MAX_COMMENT } from "./records.js";

/**
 * @typedef {{records: import("./records.js").Records, uploader: import("./uploader.js").Uploader | null}} Playtests
 * @typedef {import("../seam.js").Attempt} Attempt
 */

const NOTICE = "playtest-notice";
const RATING = "rating";
const TYPING_PAUSE = 1000;
const RECORDED = "your moves and their times, hints, undos, your kind of device and your ratings";

/** @type {[string, string][]} */
const DIFFICULTIES = [
  ["too-easy", "Too easy"],
  ["right", "About right"],
  ["too-hard", "Too hard"],
];
/** @type {[string, string][]} */
const ENJOYMENT = [
  ["fun", "Fun"],
  ["dull", "Dull"],
];

/** @param {Playtests} playtests */
const explanation = ({ uploader }) =>
  uploader
    ? `To improve the charts, this server keeps ${RECORDED}.`
    : `This browser keeps ${RECORDED}. They go nowhere unless you send the playtest file to the designer.`;

/** @param {Playtests} playtests */
function decline({ records, uploader }) {
  records.setDeclined(true);
  uploader?.withdraw();
  document.getElementById(NOTICE)?.replaceChildren("Moves are not recorded.");
}

/** It stands by the board until the tester has finished a chart. @param {Playtests} playtests @param {Attempt} attempt */
export function playtestLine(playtests, attempt) {
  const { records } = playtests;
  if (!records.of(attempt) || records.storage.stored("told")) return null;
  const refuse = () => {
    decline(playtests);
    // The button has gone, and the keys should not go with it.
    /** @type {HTMLElement | null} */ (document.querySelector('[role="grid"] [tabindex="0"]'))?.focus();
  };
  const link = button("Decline", refuse, { class: "text-button" });
  return element("span", { id: NOTICE, title: explanation(playtests) }, "Moves are recorded. ", link);
}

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
  /** @param {Partial<import("./records.js").Record>} rating */
  const rate = (rating, delay = 0) => {
    records.update(attempt, (record) => Object.assign(record, rating));
    uploader?.sendIn(delay);
  };
  const comment = element("textarea", { rows: 2, maxlength: MAX_COMMENT, dir: "auto" });
  // The length limit can cut an emoji in half, and half is not text.
  comment.addEventListener("input", () => rate({ comment: comment.value.replace(/\p{Cs}/gu, "") }, TYPING_PAUSE));
  return element(
    "section",
    { id: RATING },
    element("h3", {}, "How was it?"),
    choices("Difficulty", DIFFICULTIES, "", (difficulty) => rate({ difficulty })),
    choices("Enjoyment", ENJOYMENT, "", (value) => rate({ fun: value === "fun" })),
    element("label", { class: "field" }, "A comment (saved as you type)", comment),
    element("p", { class: "quiet" }, `${explanation(playtests)} You can decline in Settings.`),
    !uploader && fileOffer(playtests),
  );
}

/** @param {Playtests} playtests */
export function playtestSettings(playtests) {
  const { records, uploader } = playtests;
  const status = element("p", { role: "status", class: "quiet" });
  /** @param {boolean} on */
  const change = (on) => {
    if (on) records.setDeclined(false);
    else decline(playtests);
    status.textContent = on ? "Recording starts with the next new chart." : "Nothing more is recorded.";
  };
  return element(
    "section",
    {},
    element("h3", {}, "Playtests"),
    switchRow("Record my play", !records.declined, change),
    element("p", { class: "quiet" }, `${explanation(playtests)} Turning this off deletes them.`),
    status,
    (!uploader || uploader.failing) && fileOffer(playtests),
  );
}

/** @param {Playtests} playtests */
function fileOffer({ records }) {
  const status = element("p", { role: "status", class: "quiet" });
  const save = () => {
    const { length } = records.all;
    if (length) download(`chartwright-playtest-${records.tester.slice(0, 6)}.json`, records.file());
    status.textContent = length
      ? `It holds ${counted(length, "attempt")}. Send it to the designer; a later file may repeat them.`
      : "Nothing has been recorded yet.";
  };
  return element("div", {}, element("div", { class: "buttons" }, button("Save playtest file", save)), status);
}
