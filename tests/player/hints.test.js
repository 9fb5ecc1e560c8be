import assert from "node:assert/strict";
import { test } from "node:test";
import { drawnChart, mistakes } from "../../player/web/charts/chart.js";
import { nextHint, oldestMistake } from "../../player/web/game/hints.js";
import { History } from "../../player/web/game/history.js";
import { GENRES, genreOf } from "../../player/web/genres/index.js";

const step = (text, filled, empty, more) => ({ text, filled, empty, because: [0], ...more });
const STEPS = [step("One.", [], [1]), step("Two.", [2], []), step("Three.", [], [3]), step("Four.", [4], [5])];

function hintOn(genre, picture, steps = STEPS) {
  const { chart, marks } = drawnChart(genre, picture);
  return nextHint(chart, marks, steps);
}

test("an Island hint is the first step not yet marked, whatever is marked later", () => {
  const { step, look, reason, marks } = hintOn("island", "2.#-#-");
  assert.deepEqual([step, look.text, reason.text, marks], [2, "Look at the 2 at A1.", "Three.", "#.#.#-"]);
  assert.deepEqual(look.highlights, { reason: [0] });
});

test("in Chained Block, steps that only rule squares out are folded into the next that shades", () => {
  const { step, reason, marks } = hintOn("chained-block", "2-#---");
  assert.deepEqual([step, reason.text, marks], [3, "Three. Four.", "#-#.#."]);
  assert.equal(hintOn("chained-block", "2-#.--").reason.text, "Four.");
});

test("a nested what-if is walked through, and its inner supposition is rubbed out afterwards", () => {
  const inner = step("Inner.", [], [2], { assume: { filled: [2], empty: [] }, refutation: [step("Deep.", [3], [])] });
  const outer = step("Outer.", [1], [], { assume: { filled: [], empty: [1] }, refutation: [inner] });
  const { detail } = hintOn("island", "2-----", [outer]);
  assert.deepEqual(
    detail.map(({ text }) => text),
    ["Suppose that B1 is water.", "Suppose that C1 is land.", "Deep.", "Inner.", "Outer."],
  );
  assert.deepEqual(detail[2].tentative, { filled: [2, 3], empty: [1] });
  assert.deepEqual(detail[4].tentative, { filled: [], empty: [1, 2] });
});

test("the first mistake is the oldest that still stands", () => {
  const answer = "##....";
  const history = new History(drawnChart("island", "1-----").chart);
  for (const marks of ["#.----", "##----", "##---#", "##-.-#", "###.-#"]) history.commit(marks);
  assert.equal(oldestMistake(history, answer), 5);
  assert.equal(
    history.lastDepthWhere((marks) => !mistakes(marks, answer).length),
    2,
  );
});

for (const [genre, picture, rules] of [
  ["island", "1#-/---", []],
  ["island", "1##/---", ["footprint-size"]],
  ["island", "2#./..-", ["footprint-size"]],
  ["island", "?.-/.#-", ["split-island"]],
  ["chained-block", "3#-/---", []],
  ["chained-block", "1--/--#", []],
  ["chained-block", "1-/-.", ["lone-block"]],
  ["chained-block", "1-/-1", ["repeated-shape"]],
  ["chained-block", "1-/-?", []],
  ["chained-block", "3#./..-", ["block-area"]],
]) {
  test(`on the unfinished ${genre} board ${picture}, only rules that are already broken are marked`, () => {
    const { chart, marks } = drawnChart(genre, picture);
    const found = genreOf(chart).rules.violations(chart, marks);
    assert.deepEqual(
      found.map(({ rule }) => rule),
      rules,
    );
  });
}

for (const { name, rules, lesson } of GENRES) {
  test(`each of ${name}'s pictures is right, or breaks just the rule that it says`, () => {
    for (const { picture, broken } of [{ picture: lesson.cover }, ...lesson.rules.flatMap((rule) => rule.slice(1))]) {
      const { chart, marks } = drawnChart(name, picture);
      const found = rules.violations(chart, marks.replaceAll("-", ".")).map(({ rule }) => rule);
      assert.deepEqual(found, broken ? [broken] : [], picture);
    }
  });

  test(`${name}'s demonstration makes no wrong mark, and ends solved`, () => {
    const frames = lesson.demonstration.map(([picture]) => drawnChart(name, picture));
    const { chart, marks: answer } = frames.at(-1);
    assert.ok(rules.isSolved(chart, answer));
    for (const { marks } of frames) assert.deepEqual(mistakes(marks, answer), []);
  });
}
