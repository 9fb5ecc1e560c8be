// Bundle each FOLDER/web/NAME.entry.{js,css} into FOLDER/static/NAME.{js,css}: `npm run bundle -- [--check] [FOLDER...]`.
// The bundles are committed so that installing needs no Node, and are classic scripts so that they run from file://.
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";

// The oldest that have what the pages need, and the README repeats them: subgrid came in Chrome 117, a request that
// outlives its page in Firefox 133, and a regular expression's lookbehind in Safari 16.4.
const BROWSERS = ["chrome117", "firefox133", "safari16.4"];

function bundled(entry, outfile) {
  const settings = { bundle: true, minify: true, format: "iife", target: BROWSERS, write: false };
  return buildSync({ entryPoints: [entry], outfile, ...settings }).outputFiles[0].text;
}

const { values, positionals } = parseArgs({ options: { check: { type: "boolean" } }, allowPositionals: true });

for (const folder of positionals.length ? positionals : ["player", "reports", "studio"]) {
  if (!existsSync(`${folder}/web`)) continue;
  for (const entry of readdirSync(`${folder}/web`).filter((name) => name.includes(".entry."))) {
    const target = `${folder}/static/${entry.replace(".entry", "")}`;
    const text = bundled(`${folder}/web/${entry}`, target);
    if (!values.check) {
      mkdirSync(`${folder}/static`, { recursive: true });
      writeFileSync(target, text);
    } else if (!existsSync(target) || readFileSync(target, "utf8") !== text) {
      console.error(`${target} is out of date: run \`npm run bundle\`.`);
      process.exitCode = 1;
    }
  }
}
