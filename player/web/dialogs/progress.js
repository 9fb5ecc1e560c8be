// Exporting and importing progress.
import { applyPalette } from "../board/picture.js";
import { thumbnail } from "../board/thumbnail.js";
import { counted } from "../charts/chart.js";
import { entryTitle } from "../game/library.js";
import { ProgressError, exportProgress, importSaves, readProgressFile, replaceSave } from "../game/saves.js";
import { download } from "../kit/download.js";
import { button, element } from "../kit/elements.js";
import { days } from "../site/days.js";
import { IN_FOREIGN_FRAME } from "../site/embedding.js";
import { attempts, library, store } from "../site/state.js";
import { mergeDays, recordDays } from "../site/streak.js";
import { chartFacts } from "./facts.js";
/** @import {App} from "../app.js" */

/** Browser storage holds about 5 MB, so no progress file comes near this. */
const MAX_FILE_BYTES = 20e6;

/** The text of a progress file, with the running clocks as they stand. */
export function currentProgress() {
  attempts.save();
  return exportProgress(store, recordDays());
}

export function whereProgressIs() {
  if (!store.works) return "This browser's storage is blocked or full, so your progress is lost when the page closes.";
  const apart = IN_FOREIGN_FRAME ? " What you play in this frame may not show on the puzzles' own site." : "";
  return `Your progress is kept in this browser, which may clear it after a long absence.${apart}`;
}

/** @param {App} app */
export function progressSection(app) {
  const outcome = element("div", { role: "status" });
  const chooser = element("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    outcome.replaceChildren(...(await importFrom(app, file.name, file.size > MAX_FILE_BYTES ? "" : file.text())));
    chooser.value = "";
  });
  return element(
    "section",
    element("h3", "Progress"),
    element("p.quiet", `${whereProgressIs()} A file keeps it safe, or moves it to another device.`),
    element(
      "div.buttons",
      button("Export progress", () => download("chartwright-progress.json", currentProgress())),
      button("Import progress", () => chooser.click()),
    ),
    chooser,
    outcome,
  );
}

/** Imports, and returns what to tell the player. @param {App} app @param {string} source @param {string | Promise<string>} text */
export async function importFrom(app, source, text) {
  try {
    const { saves, days: outcomes } = readProgressFile(await text);
    await days?.loadEarlier();
    mergeDays(outcomes, saves);
    const { added, conflicts } = importSaves(store, saves);
    app.savesChanged(true);
    const summary = [
      `Imported ${counted(added, "chart")}.`,
      added < saves.length && `Kept your own progress on ${saves.length - added}.`,
      conflicts.length &&
        `You played ${counted(conflicts.length, "chart")} differently in each place, so you can choose.`,
    ];
    return [element("p", summary.filter(Boolean).join(" ")), ...conflicts.map((conflict) => choice(app, conflict))];
  } catch (error) {
    const cause = error instanceof ProgressError ? error.message : "It could not be read.";
    return [element("p.problem", `Nothing was imported from ${source}. ${cause}`)];
  }
}

/** @param {App} app @param {ReturnType<typeof importSaves>["conflicts"][number]} conflict */
function choice(app, { chart, here, incoming }) {
  const entry = library.entryFor(chart);
  /** @param {typeof here} save @param {string} label @param {() => void} act */
  const option = (save, label, act) =>
    button([thumbnail(chart, save.marks), label, element("small", counted(save.depth, "move"))], act);
  const options = element(
    "div.buttons",
    option(here, "Keep this board", () => options.replaceChildren("Kept.")),
    option(incoming, "Take the imported one", () => {
      replaceSave(store, entry, incoming);
      app.savesChanged(true);
      options.replaceChildren("Imported.");
    }),
  );
  applyPalette(chart, options);
  const title = element("p", element("b", entryTitle(entry)), " ", element("small", chartFacts(entry)));
  return element("div.conflict", title, options);
}
