import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { emptyCuration, merged, toggled, verdictOn } from "../../reports/web/curation/curation.js";
import { checkLengths, curationText, readCurations, salvaged } from "../../reports/web/curation/file.js";
import { otherDecisions } from "../../reports/web/curation/other-decisions.js";

const stored = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
// Python's reader is tested against the same table.
const CASES = JSON.parse(stored("packs/curation-cases.json"));
const [LIKED, DULL] = ["island/6/6/h4g5g425j5m3t", "island/6/6/r5k79l877l7"];

const file = (keys) => JSON.stringify({ format: "chartwright-curation", ...keys });
const typed = (keys) => readCurations(file(keys))[0].curation;

for (const each of CASES.merges) {
  test(`merging: ${each.case}`, () => {
    assert.deepEqual(merged(typed(each.earlier), typed(each.later)), { ...emptyCuration(), ...each.merged });
  });
}

for (const each of CASES.readings) {
  test(`reading: ${each.case}`, () => assert.deepEqual(typed(each.typed), { ...emptyCuration(), ...each.read }));
}

for (const { typed: keys, cause } of CASES.refusals) {
  test(`refusing ${JSON.stringify(keys)}`, () => assert.throws(() => typed(keys), new RegExp(cause)));
}

for (const [key, limit] of Object.entries(CASES.limits)) {
  test(`${key} have up to ${limit} characters`, () => {
    const check = (length) => checkLengths(typed({ [key]: { [LIKED]: "🏝".repeat(length) } }));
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
    const whole = (table) => ({ ...emptyCuration(), ...table, version: 3 });
    assert.deepEqual((saved.packs ?? [saved]).map(whole), (stored.packs ?? [stored]).map(whole));
  }
});

test("a verdict replaces the other, and the same one takes it off", () => {
  const rejected = toggled(toggled(emptyCuration(), "a", "starred"), "a", "rejected");
  assert.deepEqual([rejected.starred, rejected.rejected], [[], ["a"]]);
  assert.equal(verdictOn(toggled(rejected, "a", "rejected"), "a"), "undecided");
});

test("a stored record with a mistake in it gives up all its other decisions", () => {
  const added = [{ chart: DULL, shelf: "coves" }];
  const record = { rejected: [DULL], reject: [LIKED], added: [...added, {}], names: { [LIKED]: "Light", x: "y" } };
  assert.deepEqual(salvaged(JSON.parse(file(record))), {
    curation: { ...emptyCuration(), rejected: [DULL], added, names: { [LIKED]: "Light" } },
    refused: [`reject: ["${LIKED}"]`, "added: [{}]", 'names: {"x":"y"}'],
  });
});

test("every decision that no card shows is listed, and can be removed", () => {
  for (const each of CASES.merges) {
    const curation = typed(each.merged);
    const left = [...otherDecisions(curation, { name: "p", shelves: [] }, [])].reduce(
      (now, { remove }) => remove(now),
      curation,
    );
    assert.deepEqual(left, emptyCuration(), each.case);
  }
});
