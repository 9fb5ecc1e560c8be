// The Settings dialog.
import { openDialog } from "../kit/dialogs.js";
import { choices, element, switchRow } from "../kit/elements.js";
import { choose, settings } from "../site/state.js";
import { progressSection } from "./progress.js";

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

/** @param {import("../app.js").App} app @param {import("../kit/elements.js").Child[]} sections */
export function openSettings(app, sections) {
  openDialog("Settings", [
    ...SWITCHES.map(([name, label]) => switchRow(label, settings()[name], (on) => choose({ [name]: on }))),
    element("h3", "Theme"),
    choices("Theme", THEMES, settings().theme, (theme) => choose({ theme })),
    ...sections,
    progressSection(app),
  ]);
}
