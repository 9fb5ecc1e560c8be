// What a tester is told about recording: the notice by the board, and the switch in Settings.
import { counted } from "../charts/chart.js";
import { announceChange, follow } from "../dialogs/updates.js";
import { download } from "../kit/download.js";
import { button, element, say, switchRow } from "../kit/elements.js";
import * as records from "./records.js";
import { SERVER, changeAccount, keep, stored } from "./storage.js";
import { isWithdrawing, upload, uploads, waiting } from "./uploader.js";

const RECORDED = "your moves and their times, hints, undos, your kind of device and your ratings";
export const TERMS = SERVER
  ? `To improve the charts, this server keeps ${RECORDED}.`
  : `This browser keeps ${RECORDED}. They go nowhere unless you send the playtest file to the designer.`;

/** Declining also deletes what was recorded, on the server too. @param {boolean} declined */
function setDeclined(declined) {
  keep("declined", declined);
  if (declined) records.deleteAll();
  if (declined && SERVER) changeAccount({ withdrawing: true });
  upload();
  announceChange();
}

/**
 * It stands by the board until the tester has finished a chart, and while the server has yet to delete their records.
 * @param {import("../game/attempt.js").Attempt} attempt
 */
export function playtestLine(attempt) {
  if (!isWithdrawing() && (!records.of(attempt) || stored("told"))) return null;
  const refuse = () => {
    setDeclined(true);
    // The button goes, and the keys should not go with it.
    /** @type {HTMLElement | null} */ (document.querySelector('[role="grid"] [tabindex="0"]'))?.focus();
  };
  const text = element("span");
  const link = button("Decline", refuse, { class: "text-button" });
  return follow(element("span", { id: "playtest-notice", title: TERMS }, text, link), () => {
    const stopped = isWithdrawing() ? "Declined. Waiting for the server to delete." : "Moves are not recorded.";
    link.hidden = !records.of(attempt);
    say(text, link.hidden ? stopped : "Moves are recorded. ");
  });
}

export function playtestSettings() {
  const row = switchRow("Record my play", !stored("declined"), (on) => setDeclined(!on));
  const terms = element(
    "p.quiet",
    `${TERMS} Turning this off deletes them. Turned on, it starts with the next new chart.`,
  );
  const [status, file] = [element("p.quiet", { role: "status" }), fileOffer()];
  return follow(element("section", element("h3", "Playtests"), row, terms, status, file), () => {
    const declined = Boolean(stored("declined"));
    /** @type {HTMLInputElement} */ (row.control).checked = !declined;
    if (isWithdrawing()) say(status, waiting("The deletion of your records"));
    else say(status, declined ? "Nothing more is recorded, and your records are deleted." : "");
    file.hidden = Boolean(SERVER && (!uploads.failures || declined));
  });
}

export function fileOffer() {
  const status = element("p.quiet", { role: "status" });
  const save = () => {
    const attempts = records.all().map(records.written);
    if (!attempts.length) return say(status, "Nothing has been recorded yet.");
    const file = { format: "chartwright-playtest", version: 1, attempts };
    download(`chartwright-playtest-${records.tester().slice(0, 6)}.json`, JSON.stringify(file));
    say(
      status,
      `It holds ${counted(attempts.length, "attempt")}. Send it to the designer; a later file may repeat them.`,
    );
  };
  return element("div", element("div.buttons", button("Save playtest file", save)), status);
}
