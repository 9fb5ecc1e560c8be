// The ranking and playtests. Requests are made only where the server has marked the page as its own.
import { element } from "../kit/elements.js";
import { nameForm } from "./name-form.js";
import { Name } from "./name.js";
import { playtestLine, playtestSettings } from "./playtest-views.js";
import { recordLine } from "./ranking-views.js";
import { Ranking } from "./ranking.js";
import { Recorder } from "./recorder.js";
import { Records } from "./records.js";
import { resultButton, resultSections, resultsButton } from "./results.js";
import { Server } from "./server.js";
import { announceChange } from "./updates.js";
import { Uploader } from "./uploader.js";

/** @param {import("../seam.js").Seam} seam */
export function connect(seam) {
  const address = document.querySelector('meta[name="chartwright-server"]')?.getAttribute("content");
  // A page saved from the server still has the mark.
  const server = address && location.protocol.startsWith("http") ? new Server(address, seam) : null;
  const records = new Records(seam);
  /** An open form says so itself. @param {string} reason */
  const nameRefused = (reason) =>
    document.querySelector(".naming") || seam.notify(`Your name was not saved. ${reason}`);
  const uploader = server && new Uploader(server, records, new Name(server, seam, nameRefused));
  const recorder = new Recorder(records, () => uploader?.send());
  const ranking = server && new Ranking(server);

  seam.on("start", (attempt) => {
    // No pack holds a pasted chart, so it has neither a ranking nor a report.
    if (attempt.entry.id === null) return;
    attempt.keep({ key: records.begin(attempt.entry.fingerprint) });
    ranking?.start(attempt);
  });
  seam.on("enter", (attempt) => recorder.enter(attempt));
  seam.on("action", (attempt, action) => recorder.note(attempt, action));
  seam.on("leave", () => recorder.leave());
  seam.on("finish", (attempt, { answer }) => {
    ranking?.finish(attempt, answer);
    recorder.leave();
    announceChange();
  });
  addEventListener("storage", announceChange);

  const online = { records, uploader, ranking };
  seam.addSection("atlas", () => resultsButton(online, seam.attempts));
  seam.addSection("chart", (attempt) => {
    if (!attempt?.entry.id) return null;
    return playtestLine(online, attempt) ?? (ranking && recordLine(ranking, attempt));
  });
  seam.addSection("chart", (attempt) => (attempt?.entry.id ? resultButton(online, attempt) : null));
  seam.addSection("solved", (attempt) => attempt && resultSections(online, attempt));
  seam.addSection(
    "settings",
    () => uploader && element("section", {}, element("h3", {}, "Ranking"), nameForm(uploader)),
  );
  seam.addSection("settings", () => playtestSettings(online));

  if (ranking && uploader) {
    for (const attempt of seam.attempts()) ranking.resume(attempt);
    records.forgetDeliveredMoves();
    if (uploader.name.saved) uploader.name.refresh();
    uploader.send();
  }
}
