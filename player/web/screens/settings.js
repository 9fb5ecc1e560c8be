// The Settings dialog.
import { counted } from "../charts/chart.js";
import { download } from "../download.js";
import { ProgressError, exportProgress, importProgress } from "../game/saves.js";
import { openDialog } from "./dialogs.js";
import { button, choices, element, switchRow } from "./elements.js";

const SWITCHES = /** @type {const} */ ([
  ["music", "Music"],
  ["effects", "Effects"],
  ["reducedMotion", "Reduced motion"],
  ["showClock", "Show the clock"],
  ["markBrokenRules", "Mark broken rules"],
]);

/** @type {[string, string][]} */
const THEMES = [
  ["system", "System"],
  ["light", "Light"],
  ["dark", "Dark"],
  ["contrast", "High contrast"],
];

/** Browser storage holds about 5 MB, so no progress file comes near this. */
const MAX_FILE_BYTES = 20e6;

/** @param {import("../app.js").App} app */
export function openSettings(app) {
  const { settings } = app;
  openDialog("Settings", [
    ...SWITCHES.map(([name, label]) => switchRow(label, settings.values[name], (on) => settings.set({ [name]: on }))),
    element("h3", {}, "Theme"),
    choices("Theme", THEMES, settings.values.theme, (theme) => settings.set({ theme })),
    ...app.seam.sections("settings"),
    ...progressSection(app),
  ]);
}

/** @param {import("../app.js").App} app */
function progressSection(app) {
  const outcome = element("p", { role: "status" });
  const chooser = element("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    try {
      const text = file.size > MAX_FILE_BYTES ? "" : await file.text();
      const { added, kept } = importProgress(app.store, text);
      outcome.textContent = `Imported ${counted(added, "chart")}.${kept ? ` Kept your own progress on ${kept}.` : ""}`;
      app.savesChanged();
    } catch (error) {
      const cause = error instanceof ProgressError ? error.message : "It could not be read.";
      outcome.textContent = `Nothing was imported from ${file.name}. ${cause}`;
    }
    chooser.value = "";
  });
  const save = () => {
    app.attempts.save();
    download("chartwright-progress.json", exportProgress(app.store));
  };
  return [
    element("h3", {}, "Progress"),
    element(
      "p",
      { class: "quiet" },
      "Your progress is kept in this browser, which may clear it after a long absence. A file keeps it safe, or moves it to another device.",
    ),
    element(
      "div",
      { class: "buttons" },
      button("Export progress", save),
      button("Import progress", () => chooser.click()),
    ),
    chooser,
    outcome,
  ];
}
