// Bundle each FOLDER/web/NAME.entry.{js,css} into FOLDER/static/NAME.{js,css}: `npm run bundle -- [--check] [FOLDER...]`.
// The bundles are committed so that installing needs no Node, and are classic scripts so that they run from file://.
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";

// The oldest that have what the pages need, and the README repeats them: subgrid came in Chrome 117, a request that
// outlives its page in Firefox 133, and a regular expression's lookbehind in Safari 16.4.
const BROWSERS = ["chrome117", "firefox133", "safari16.4"];

const INNER_NAMES = readFileSync(new URL("inner-names.txt", import.meta.url), "utf8")
  .replace(/^#.*/gm, "")
  .match(/\w+/g);

function bundled(entry, outfile, options) {
  const settings = { bundle: true, minify: true, format: "iife", target: BROWSERS, write: false };
  return buildSync({ entryPoints: [entry], outfile, ...settings, ...options }).outputFiles[0].text;
}

/** A name keeps its spelling if it is also a string, or an export under `import *`: esbuild would rename neither. */
function withShortNames(entry, outfile) {
  const whole = bundled(entry, outfile);
  const names = INNER_NAMES.filter((name) => !whole.includes(`"${name}"`) && !whole.includes(`${name}:()=>`));
  return bundled(entry, outfile, { mangleProps: RegExp(`^(${names.join("|")})$`) });
}

const { values, positionals } = parseArgs({ options: { check: { type: "boolean" } }, allowPositionals: true });

for (const folder of positionals.length ? positionals : ["player", "reports", "studio"]) {
  if (!existsSync(`${folder}/web`)) continue;
  for (const entry of readdirSync(`${folder}/web`).filter((name) => name.includes(".entry."))) {
    const target = `${folder}/static/${entry.replace(".entry", "")}`;
    const text = (folder === "player" ? withShortNames : bundled)(`${folder}/web/${entry}`, target);
    if (!values.check) {
      mkdirSync(`${folder}/static`, { recursive: true });
      writeFileSync(target, text);
    } else if (!existsSync(target) || readFileSync(target, "utf8") !== text) {
      console.error(`${target} is out of date: run \`npm run bundle\`.`);
      process.exitCode = 1;
    }
  }
}
