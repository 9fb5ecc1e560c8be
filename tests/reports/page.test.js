import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readLink } from "../../player/web/charts/links.js";
import { address, chartAddress, readAddress } from "../../reports/web/address.js";
import { emptyCuration, merged, readCuration, toggled, verdictOn } from "../../reports/web/curation.js";
import { chosenCharts } from "../../reports/web/filters.js";
import { framesOf } from "../../reports/web/frames.js";

const listing = (id, grade, effort, side, techniques = []) => ({
  id,
  grade,
  effort,
  techniques,
  name: null,
  size: `${side}x${side}`,
  area: side * side,
  findings: [],
  fingerprint: `island/${side}/${side}/${id}`,
});
const CHARTS = [
  listing("c-10", "hard", 20.04, 6, ["zero", "bridge"]),
  listing("c-9", "easy", 30, 10, ["zero"]),
  listing("c-2", "medium", 5, 8),
];
const chosen = (query) =>
  chosenCharts(CHARTS, new URLSearchParams(query), () => "undecided")
    .map(({ id }) => id)
    .join(" ");

test("sheets sort by effort, grade, size and id, with numbers in their natural order", () => {
  const orders = ["", "sort=effort", "sort=grade", "sort=size", "sort=id", "sort=id&reverse=1"].map(chosen);
  assert.deepEqual(orders, [
    "c-10 c-9 c-2",
    "c-2 c-10 c-9",
    "c-9 c-2 c-10",
    "c-10 c-2 c-9",
    "c-2 c-9 c-10",
    "c-10 c-9 c-2",
  ]);
});

test("filters narrow together, and efforts are compared as they are shown", () => {
  assert.equal(chosen("technique=zero&min=20&max=20"), "c-10");
  assert.equal(chosen("technique=bridge&grade=easy"), "");
});

test("a search takes parts of ids, lists and links", () => {
  assert.equal(chosen("q=C-2, c-9,"), "c-9 c-2");
  assert.equal(chosen("q=https://puzz.link/p?island/8/8/c-2"), "c-2");
});

test("an address goes there and back, without its empty values", () => {
  const { view, id, query } = readAddress(
    chartAddress({ id: "a/b?c" }, [
      ["q", "x&y"],
      ["step", ""],
    ]),
  );
  assert.deepEqual([view, id, [...query]], ["chart", "a/b?c", [["q", "x&y"]]]);
  assert.equal(address("charts"), "#/charts");
  assert.equal(readAddress("").view, "overview");
});

test("a nested what-if pencils in only what still stands, and leaves only its conclusion", () => {
  const step = (text, filled, empty, more = {}) => ({
    text,
    because: [],
    filled: filled.map((at) => [0, at]),
    empty: empty.map((at) => [0, at]),
    ...more,
  });
  const nested = step("inner", [], [2], { assume: step("", [2], []), refutation: [step("deep", [3], [])] });
  const outer = step("outer", [1], [], { assume: step("", [], [1]), refutation: [nested, step("after", [4], [])] });
  const frames = framesOf(readLink("island/6/1/2k").chart, {
    steps: [outer, step("plain", [], [5])],
    words: { filled: "land", empty: "water" },
  });
  assert.deepEqual(
    frames.map(
      ({ key, depth, marks, tentative }) => `${key} ${depth} ${marks} +${tentative.filled} -${tentative.empty}`,
    ),
    [
      "0 0 #----- + -",
      "1.0 1 #----- + -1",
      "1.1.0 2 #----- +2 -1",
      "1.1.1 2 #----- +2,3 -1",
      "1.1.end 2 #----- +2,3 -1",
      "1.1 1 #----- + -1,2",
      "1.2 1 #----- +4 -1,2",
      "1.end 1 #----- +4 -1,2",
      "1 0 ##---- + -",
      "2 0 ##---. + -",
    ],
  );
  assert.equal(frames[1].text, "Suppose that B1 is water.");
});

test("a verdict replaces the other, and the same one takes it off", () => {
  const rejected = toggled(toggled(emptyCuration(), "a", "starred"), "a", "rejected");
  assert.deepEqual([rejected.starred, rejected.rejected], [[], ["a"]]);
  assert.equal(verdictOn(toggled(rejected, "a", "rejected"), "a"), "undecided");
});

test("an opened file wins on the charts that it names, and keeps the rest of the decisions", () => {
  const both = merged({ ...emptyCuration(), rejected: ["a", "b"] }, { ...emptyCuration(), starred: ["a"] });
  assert.deepEqual([both.starred, both.rejected], [["a"], ["b"]]);
});

test("the sample of curation version 1 opens whole", () => {
  const text = readFileSync(new URL("../formats/curation-v1.json", import.meta.url), "utf8");
  const [opened, stored] = [readCuration(text), JSON.parse(text)];
  assert.deepEqual(
    [opened.rejected.length, opened.names, opened.added],
    [stored.rejected.length, stored.names, stored.added],
  );
});

test("a file that is not a curation is refused with its cause", () => {
  const file = (fields) => JSON.stringify({ ...emptyCuration(), ...fields });
  assert.throws(() => readCuration("{"), /not JSON/);
  assert.throws(() => readCuration("null"), /not a curation file/);
  assert.throws(() => readCuration(file({ starred: "a" })), /not a list/);
  assert.throws(() => readCuration(file({ rejected: ["hello"] })), /not a game known here/);
});
