import assert from "node:assert/strict";
import { test } from "node:test";
import { address, chartAddress, readAddress } from "../../reports/web/address.js";
import { choicesFor, chosenCharts } from "../../reports/web/sheets/filters.js";

const listing = (id, grade, effort, side, technique = []) => ({
  id,
  grade,
  effort,
  technique,
  name: null,
  size: `${side}x${side}`,
  area: side * side,
  findings: [],
  fingerprint: `island/${side}/1/1${(side + 14).toString(36)}`,
});
const CHARTS = [
  listing("c-10", "hard", 20.04, 6, ["zero", "bridge"]),
  listing("c-9", "easy", 30, 10, ["zero"]),
  listing("c-2", "medium", 5, 8),
];
const chosen = (query) =>
  chosenCharts({ charts: CHARTS, filters: { grade: {}, technique: {} } }, new URLSearchParams(query))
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
  assert.equal(chosen("q=https://puzz.link/p?island_edit/8/1/1m/"), "c-2");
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

test("a shelf or a technique that two owners have is offered once for each, and only within the chosen pack", () => {
  const owned = (pack, techniques) => ({ ...listing(pack, "easy", 1, 6, techniques), pack, shelf: `${pack}/s` });
  const techniques = ["island/zero", "island/exit", "island/unused", "chained/exit"];
  const index = {
    charts: [owned("a", ["island/exit", "island/zero"]), owned("b", ["chained/exit"])],
    genres: { island: "Island", chained: "Chained" },
    filters: {
      pack: { a: "A", b: "B" },
      shelf: { "a/s": "Shelf", "b/s": "Shelf" },
      technique: Object.fromEntries(techniques.map((value) => [value, value.split("/")[1]])),
    },
  };
  const offered = (query, name) => choicesFor(index, new URLSearchParams(query), name).join(" ");
  assert.equal(offered("", "shelf"), "a/s,Shelf (A) b/s,Shelf (B)");
  assert.equal(
    offered("", "technique"),
    "island/zero,zero (Island) island/exit,exit (Island) chained/exit,exit (Chained)",
  );
  assert.equal(offered("pack=b", "technique"), "chained/exit,exit");
  assert.equal(offered("pack=b&shelf=b/s", "shelf"), "b/s,Shelf");
  const found = (query) => chosenCharts(index, new URLSearchParams(query)).map(({ id }) => id);
  assert.deepEqual(["shelf=b/s", "shelf=s", "technique=island/exit"].map(found), [["b"], ["a", "b"], ["a"]]);
});
