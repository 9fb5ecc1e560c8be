// The ranking and playtests. Requests are made only where the server has marked the page as its own.
import { playtestLine, playtestSettings, ratingSection, ratingShortcut } from "./playtest-views.js";
import { rankingSection, rankingSettings, recordLine } from "./ranking-views.js";
import { Ranking } from "./ranking.js";
import { Recorder } from "./recorder.js";
import { Records } from "./records.js";
import { Server } from "./server.js";
import { Uploader } from "./uploader.js";

/** @param {import("../seam.js").Seam} seam */
export function connect(seam) {
  const address = document.querySelector('meta[name="chartwright-server"]')?.getAttribute("content");
  // A page saved from the server still has the mark.
  const server = address && location.protocol.startsWith("http") ? new Server(address, seam) : null;
  const records = new Records(seam);
  const uploader = server && new Uploader(server, records);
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
  });

  const playtests = { records, uploader };
  seam.addSection("chart", (attempt) => {
    if (!attempt?.entry.id) return null;
    return playtestLine(playtests, attempt) ?? (ranking && recordLine(ranking, attempt));
  });
  if (ranking) {
    seam.addSection("solved", (attempt, practice) =>
      attempt && !practice ? ratingShortcut(playtests, attempt) : null,
    );
    seam.addSection("solved", (attempt) => (attempt?.entry.id ? rankingSection(ranking, attempt) : null));
    seam.addSection("settings", () => rankingSettings(ranking.server));
    for (const attempt of seam.attempts()) ranking.resume(attempt);
  }
  seam.addSection("solved", (attempt, practice) => (attempt && !practice ? ratingSection(playtests, attempt) : null));
  seam.addSection("settings", () => playtestSettings(playtests));

  if (uploader) {
    records.dropDelivered();
    uploader.send();
  }
}
