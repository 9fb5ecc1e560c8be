// The ranking and playtests. Requests are made only where the server has marked the page as its own.
import { playtestLine, playtestSettings } from "../playtests/views.js";
import { Recorder } from "../playtests/recorder.js";
import { Records } from "../playtests/records.js";
import { resultButton, resultSections, resultsButton } from "./views.js";
import { announceChange } from "../dialogs/updates.js";

/** @param {import("../hooks.js").Hooks} hooks @param {typeof import("../server/index.js").reachServer} [reachServer] */
export function connect(hooks, reachServer) {
  const records = new Records(hooks);
  const online = { records, uploader: null, ranking: null, ...reachServer?.(hooks, records) };
  const { uploader, ranking } = online;
  const recorder = new Recorder(records, () => uploader?.send());

  hooks.on("start", (attempt) => {
    // No pack holds a pasted chart, so it has neither a ranking nor a report.
    if (attempt.entry.id === null) return;
    attempt.keep({ key: records.begin(attempt.entry.fingerprint), server: records.server });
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

  hooks.addSection("atlas", () => resultsButton(online, hooks.attempts));
  hooks.addSection("chart", (attempt) => {
    if (!attempt?.entry.id) return null;
    return playtestLine(online, attempt) ?? online.recordLine?.(attempt) ?? null;
  });
  hooks.addSection("chart", (attempt) => (attempt?.entry.id ? resultButton(online, attempt) : null));
  hooks.addSection("solved", (attempt) => attempt && resultSections(online, attempt));
  hooks.addSection("settings", () => playtestSettings(online));
}
