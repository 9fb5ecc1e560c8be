import assert from "node:assert/strict";
import { test } from "node:test";
import { drawnChart, mistakes } from "../../player/web/charts/chart.js";
import { nextHint, oldestMistake } from "../../player/web/game/hints.js";
import { History } from "../../player/web/game/history.js";
import { GENRES, genreOf } from "../../player/web/genres/index.js";

const step = (text, filled, empty, more) => ({ text, level: "easy", filled, empty, because: [0], ...more });
const STEPS = [step("One.", [], [1]), step("Two.", [2], []), step("Three.", [], [3]), step("Four.", [4], [5])];

function hintOn(genre, picture, steps = STEPS) {
  const { chart, marks } = drawnChart(genre, picture);
  const hint = nextHint(chart, marks, steps);
  return { ...hint, texts: hint.frames.map(({ text }) => text) };
}

test("an Island hint is the first step not yet marked, whatever is marked later", () => {
  const { texts, marks } = hintOn("island", "2.#-#-");
  assert.deepEqual([texts, marks], [["Look at the 2 at A1.", "Three."], "#.#.#-"]);
});

test("a hint shows the board as it stood at its step, with the player's later marks faint", () => {
  const { view } = hintOn("island", "2.#-#.").frames[1];
  assert.deepEqual([view.marks, view.labels.faint], ["#.#---", { filled: [4], empty: [5] }]);
  assert.equal(hintOn("island", "2.#---").frames[1].view.labels.faint, undefined);
});

test("what follows from a supposition is drawn, even on a square that the player has since marked otherwise", () => {
  const whatIf = step("No.", [], [1], { assume: { filled: [1] }, refutation: [step("Then.", [2], [])] });
  const { view } = hintOn("island", "2-.---", [whatIf]).frames.find(({ key }) => key === "1.end");
  assert.deepEqual([view.tentative.filled, view.labels.faint], [[1, 2], undefined]);
});

test("in Chained Block, easy steps that only rule squares out are drawn as known, and keep their own frames", () => {
  const { texts, look, frames, marks } = hintOn("chained-block", "2-#---");
  assert.deepEqual([texts, look, marks], [["Three.", "Look at the 2 at A1.", "Four."], 1, "#-#.#."]);
  assert.equal(frames.at(-1).view.marks, "#.#.--");
  assert.equal(hintOn("chained-block", "2-#.--").look, 0);
});

test("a harder step is a hint of its own, though it only rules squares out", () => {
  const { texts } = hintOn("chained-block", "2-#---", STEPS.with(2, { ...STEPS[2], level: "hard" }));
  assert.deepEqual([texts.at(-1)], ["Three."]);
});

test("the first mistake is the oldest that still stands", () => {
  const answer = "##....";
  const history = new History(drawnChart("island", "1-----").chart);
  for (const marks of ["#.----", "##----", "##---#", "##-.-#", "###.-#"]) history.commit(marks);
  assert.equal(oldestMistake(history, answer), 5);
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
