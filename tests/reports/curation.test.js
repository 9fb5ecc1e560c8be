import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { merged, toggled, verdictOn } from "../../reports/web/curation/curation.js";
import { checkLength, curationText, readCurations, salvaged, written } from "../../reports/web/curation/file.js";

const stored = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
// Python's reader is tested against the same table.
const CASES = JSON.parse(stored("packs/curation-cases.json"));
const [LIKED, DULL] = ["island/6/6/h4g5g425j5m3t", "island/6/6/r5k79l877l7"];

const file = (keys) => JSON.stringify({ format: "chartwright-curation", ...keys });
const typed = (keys) => readCurations(file(keys))[0].decisions;
const holds = (decisions, table) => assert.deepEqual(written(decisions), { ...written([]), ...table });

for (const each of CASES.merges) {
  test(`merging: ${each.case}`, () => {
    holds(merged(typed(each.earlier), typed(each.later)), each.merged);
  });
}

for (const each of CASES.readings) {
  test(`reading: ${each.case}`, () => holds(typed(each.typed), each.read));
}

for (const { typed: keys, cause } of CASES.refusals) {
  test(`refusing ${JSON.stringify(keys)}`, () => assert.throws(() => typed(keys), new RegExp(cause)));
}

for (const [key, limit] of Object.entries(CASES.limits)) {
  test(`${key} have up to ${limit} characters`, () => {
    const check = (length) => typed({ [key]: { [LIKED]: "🏝".repeat(length) } }).forEach(checkLength);
    check(limit);
    assert.throws(() => check(limit + 1), new RegExp(`${key}, .* the limit is ${limit.toLocaleString("en")}\\.`));
  });
}

test("what is not a curation file is refused with its cause", () => {
  assert.throws(() => readCurations("{"), /not JSON/);
  assert.throws(() => readCurations("null"), /not a curation file/);
});

test("the sample of each version is saved again whole", () => {
  const samples = readdirSync(new URL("../formats", import.meta.url)).filter((name) => /^curation-v/.test(name));
  assert.ok(samples.length);
  for (const text of samples.map((name) => stored(`formats/${name}`))) {
    const opened = readCurations(text);
    const [stored, saved] = [text, curationText(opened)].map((json) => JSON.parse(json));
    const whole = (table) => ({ ...written([]), ...table, version: 3 });
    assert.deepEqual((saved.packs ?? [saved]).map(whole), (stored.packs ?? [stored]).map(whole));
  }
});

test("a verdict replaces the other, and the same one takes it off", () => {
  const rejected = toggled(toggled([], "a", "starred"), "a", "rejected");
  holds(rejected, { rejected: ["a"] });
  assert.equal(verdictOn(toggled(rejected, "a", "rejected"), "a"), "undecided");
});

test("a stored record with a mistake in it gives up all its other decisions", () => {
  const added = [{ chart: DULL, shelf: "coves" }];
  const record = { rejected: [DULL], reject: [LIKED], added: [...added, {}], names: { [LIKED]: "Light", x: "y" } };
  const { decisions, refused } = salvaged(JSON.parse(file(record)));
  holds(decisions, { rejected: [DULL], added, names: { [LIKED]: "Light" } });
  assert.deepEqual(refused, [{ reject: [LIKED] }, { added: [{}] }, { names: { x: "y" } }]);
});
