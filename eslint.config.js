import js from "@eslint/js";
import globals from "globals";

/** The player's folders, from the bottom. Each may import from its own row and from earlier ones. */
const LAYERS = [
  ["kit"],
  ["charts", "genres"],
  ["board"],
  ["frames"],
  ["game"],
  ["input", "site"],
  ["dialogs"],
  ["help", "results"],
  ["atlas", "play"],
];

/** @param {string} files @param {string} regex Matches the imports that they may not make. @param {string} message */
const forbid = (files, regex, message) => ({
  files: [files],
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
});

export default [
  { ignores: [".venv/", "build/", "chartwright-*/", "**/static/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["*/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  forbid("player/web/**", "/web/", "The player imports no other front end."),
  ...LAYERS.flatMap((row, level) => {
    const above = [...LAYERS.slice(level + 1).flat(), "reports", "studio"].join("|");
    const upwards = `\\.\\./((${above})/|(app|page)\\.js)`;
    return row.map((folder) => forbid(`player/web/${folder}/**`, upwards, "Imports point down the layers."));
  }),
  forbid(
    "{reports,studio}/web/**",
    "(?<!player)/web/|player/web/(?!(kit|charts|genres|board|frames)/)",
    "Front ends share only the player's kit, charts, genres, board and frames.",
  ),
];
