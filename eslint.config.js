import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "chartwright-*/", "**/static/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["*/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
