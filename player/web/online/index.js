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

/** @param {import("../hooks.js").Hooks} hooks */
export function connect(hooks) {
  const address = document.querySelector('meta[name="chartwright-server"]')?.getAttribute("content");
  // A page saved from the server still has the mark.
  const server = address && location.protocol.startsWith("http") ? new Server(address, hooks) : null;
  const records = new Records(hooks);
  /** An open form says so itself. @param {string} reason */
  const nameRefused = (reason) =>
    document.querySelector(".naming") || hooks.notify(`Your name was not saved. ${reason}`);
  const uploader = server && new Uploader(server, records, new Name(server, hooks, nameRefused));
  const recorder = new Recorder(records, () => uploader?.send());
  const ranking = server && new Ranking(server);

  hooks.on("start", (attempt) => {
    // No pack holds a pasted chart, so it has neither a ranking nor a report.
    if (attempt.entry.id === null) return;
    attempt.keep({ key: records.begin(attempt.entry.fingerprint) });
    ranking?.start(attempt);
  });
  hooks.on("enter", (attempt) => recorder.enter(attempt));
  hooks.on("action", (attempt, action) => recorder.note(attempt, action));
  hooks.on("leave", () => recorder.leave());
  hooks.on("finish", (attempt, { answer }) => {
    ranking?.finish(attempt, answer);
    recorder.leave();
    announceChange();
  });
  addEventListener("storage", announceChange);

  const online = { records, uploader, ranking };
  hooks.addSection("atlas", () => resultsButton(online, hooks.attempts));
  hooks.addSection("chart", (attempt) => {
    if (!attempt?.entry.id) return null;
    return playtestLine(online, attempt) ?? (ranking && recordLine(ranking, attempt));
  });
  hooks.addSection("chart", (attempt) => (attempt?.entry.id ? resultButton(online, attempt) : null));
  hooks.addSection("solved", (attempt) => attempt && resultSections(online, attempt));
  hooks.addSection(
    "settings",
    () => uploader && element("section", {}, element("h3", {}, "Ranking"), nameForm(uploader)),
  );
  hooks.addSection("settings", () => playtestSettings(online));

  if (ranking && uploader) {
    for (const attempt of hooks.attempts()) ranking.resume(attempt);
    records.forgetDeliveredMoves();
    if (uploader.name.saved) uploader.name.refresh();
    uploader.send();
  }
}
