import assert from "node:assert/strict";
import { test } from "node:test";
import { CLOCK_CHANGED, SUSPENDED, formatTime } from "../../player/web/game/clock.js";
import { CHAINED, ISLAND, openPage, solve } from "../support/game.js";

test("a first attempt is timed from the moment the chart is chosen", () => {
  const page = openPage();
  page.wait(30);
  const game = page.play(CHAINED);
  page.wait(7);
  solve(game);
  assert.deepEqual([game.attempt.finished, game.attempt.milliseconds, game.attempt.localOnly], [true, 7000, null]);
});

test("another chart and Restart neither stop nor reset the clock", () => {
  const page = openPage();
  page.play(CHAINED).use(4);
  page.play(ISLAND);
  page.wait(5);
  const game = page.play(CHAINED);
  game.restart();
  page.wait(2);
  assert.deepEqual([game.marks, game.attempt.milliseconds, game.attempt.localOnly], ["#-----#-----", 7000, null]);
});

test("a finished chart opens as practice on a blank board, and the first finish stands", () => {
  const first = openPage();
  const game = first.play(CHAINED);
  first.wait(9);
  solve(game);
  for (const page of [first, openPage(first.storage)]) {
    const practice = page.play(CHAINED);
    assert.deepEqual([practice.practice, practice.marks, practice.attempt.clock], [true, "#-----#-----", null]);
    page.wait(2);
    practice.markAided();
    solve(practice);
    const { milliseconds, aided, localOnly } = page.attempts.find(CHAINED);
    assert.deepEqual([practice.solved, milliseconds, aided, localOnly], [true, 9000, false, null]);
  }
});

test("undo, checkpoints and inspection are not aid", () => {
  const game = openPage().play(CHAINED);
  game.history.setCheckpoint();
  game.use(8);
  game.goTo(0);
  game.use(0);
  solve(game);
  assert.deepEqual([game.solved, game.attempt.aided], [true, false]);
});

test("aid outlasts Restart and a reload", () => {
  const page = openPage();
  const game = page.play(ISLAND);
  game.markAided();
  game.restart();
  assert.equal(openPage(page.storage).play(ISLAND).attempt.aided, true);
});

for (const entry of [CHAINED, ISLAND]) {
  test(`reopening ${entry.chart.genre} keeps marks, history and time, without the time closed, as local only`, () => {
    const first = openPage();
    first.play(entry).use(4);
    first.wait(4);
    first.attempts.close();
    first.wait(600);
    const second = openPage(first.storage);
    second.wait(60);
    const game = second.play(entry);
    second.wait(2);
    assert.equal(game.marks[4], "#");
    assert.equal(game.attempt.milliseconds, 6000);
    assert.match(game.attempt.localOnly, /reloaded or reopened/);
    game.goTo(0);
    assert.equal(game.marks[4], "-");
  });
}

const UPSETS = {
  "a freeze": [(page) => page.attempts.freeze(), SUSPENDED],
  "a long gap between heartbeats": [(page) => page.sleep(20), SUSPENDED],
  "a clock put forward": [(page) => (page.now.wall += 6000), CLOCK_CHANGED],
  "a clock put back": [(page) => (page.now.wall -= 3_600_000), CLOCK_CHANGED],
};

for (const [name, [upset, reason]] of Object.entries(UPSETS)) {
  test(`${name} makes Chained Block local only, even just before the finish, and leaves Island alone`, () => {
    const page = openPage();
    const [chained, island] = [page.play(CHAINED), page.play(ISLAND)];
    page.wait(3);
    upset(page);
    solve(chained);
    solve(island);
    assert.deepEqual([chained.attempt.localOnly, island.attempt.localOnly], [reason, null]);
    assert.equal(island.attempt.milliseconds, page.now.monotonic - 500);
  });
}

test("a background tab's slow timers, and a second or two of drift, are not suspension", () => {
  const page = openPage();
  const game = page.play(CHAINED);
  page.attempts.beat(false);
  for (const visible of [false, false, true]) {
    page.sleep(60);
    page.attempts.beat(visible);
  }
  page.now.wall += 2000;
  solve(game);
  assert.deepEqual([game.attempt.localOnly, game.attempt.milliseconds], [null, 180_000]);
});

test("two tabs on different charts keep both saves", () => {
  const one = openPage();
  const two = openPage(one.storage);
  const [chained, island] = [one.play(CHAINED), two.play(ISLAND)];
  chained.use(4);
  island.use(5);
  const later = openPage(one.storage).attempts;
  assert.deepEqual([later.find(CHAINED).marks, later.find(ISLAND).marks], ["#---#-#-----", "#----#"]);
});

test("the tab that opened a chart last owns it, and the other writes nothing more", () => {
  const one = openPage();
  const stale = one.play(CHAINED);
  const two = openPage(one.storage);
  two.play(CHAINED).use(8);
  stale.use(9);
  one.wait(10);
  one.attempts.close();
  assert.equal(one.play(CHAINED).marks, "#-----#-#---");
});

test("the ranking's data on an old copy of an attempt leaves newer marks alone", () => {
  const one = openPage();
  const game = one.play(CHAINED);
  const copy = openPage(one.storage).attempts.find(CHAINED);
  game.use(8);
  copy.keep({ note: 1 });
  const { marks, data } = openPage(one.storage).attempts.find(CHAINED);
  assert.deepEqual([marks, data], ["#-----#-#---", { note: 1 }]);
});

test("times read as on a stopwatch", () => {
  assert.deepEqual([999, 67_000, 3_723_000].map(formatTime), ["0:00", "1:07", "1:02:03"]);
});
