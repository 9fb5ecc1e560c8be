// What a tester is told about recording: the notice by the board, and the switch in Settings.
import { counted } from "../charts/chart.js";
import { download } from "../kit/download.js";
import { button, element, say, switchRow } from "../kit/elements.js";
import { announceChange, follow } from "../dialogs/updates.js";
/** @import {Attempt} from "../game/attempt.js" */

/**
 * @typedef {{records: import("./records.js").Records, uploader?: import("../server/uploader.js").Uploader}} Playtests
 */

const RECORDED = "your moves and their times, hints, undos, your kind of device and your ratings";

/** @param {Playtests} playtests */
export const explanation = ({ uploader }) =>
  uploader
    ? `To improve the charts, this server keeps ${RECORDED}.`
    : `This browser keeps ${RECORDED}. They go nowhere unless you send the playtest file to the designer.`;

/** @param {Playtests} playtests @param {boolean} declined */
function setDeclined({ records, uploader }, declined) {
  records.setDeclined(declined);
  if (declined) uploader?.withdraw();
  announceChange();
}

/**
 * It stands by the board until the tester has finished a chart, and while the server has yet to delete their records.
 * @param {Playtests} playtests @param {Attempt} attempt
 */
export function playtestLine(playtests, attempt) {
  const { records, uploader } = playtests;
  if (!uploader?.withdrawing && (!records.of(attempt) || records.storage.stored("told"))) return null;
  const refuse = () => {
    setDeclined(playtests, true);
    // The button goes, and the keys should not go with it.
    /** @type {HTMLElement | null} */ (document.querySelector('[role="grid"] [tabindex="0"]'))?.focus();
  };
  const text = element("span");
  const link = button("Decline", refuse, { class: "text-button" });
  return follow(element("span", { id: "playtest-notice", title: explanation(playtests) }, text, link), () => {
    const recording = Boolean(records.of(attempt));
    const stopped = uploader?.withdrawing ? "Declined. Waiting for the server to delete." : "Moves are not recorded.";
    link.hidden = !recording;
    say(text, recording ? "Moves are recorded. " : stopped);
  });
}

/** @param {Playtests} playtests */
export function playtestSettings(playtests) {
  const { records, uploader } = playtests;
  let switched = false;
  const row = switchRow("Record my play", !records.declined, (on) => {
    switched = true;
    setDeclined(playtests, !on);
  });
  const terms = element("p.quiet", `${explanation(playtests)} Turning this off deletes them.`);
  const status = element("p", { role: "status", class: "quiet" });
  const file = fileOffer(playtests);
  const progress = () => {
    if (uploader?.withdrawing) return uploader.waiting("The deletion of your records");
    if (!switched) return "";
    return records.declined
      ? "Nothing more is recorded, and your records are deleted."
      : "Recording starts with the next new chart.";
  };
  return follow(element("section", element("h3", "Playtests"), row, terms, status, file), () => {
    /** @type {HTMLInputElement} */ (row.control).checked = !records.declined;
    say(status, progress());
    file.hidden = Boolean(uploader && (!uploader.failing || records.declined));
  });
}

/** @param {Playtests} playtests */
export function fileOffer({ records }) {
  const status = element("p", { role: "status", class: "quiet" });
  const save = () => {
    const { length } = records.all;
    if (length) download(`chartwright-playtest-${records.tester.slice(0, 6)}.json`, records.file());
    status.textContent = length
      ? `It holds ${counted(length, "attempt")}. Send it to the designer; a later file may repeat them.`
      : "Nothing has been recorded yet.";
  };
  return element("div", element("div.buttons", button("Save playtest file", save)), status);
}
