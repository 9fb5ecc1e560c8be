import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ProgressError, exportProgress, importSaves, readProgressFile } from "../../player/web/game/saves.js";
import { CHAINED, ISLAND, MemoryStorage, openPage, solve } from "../support/game.js";
import { standInForPage } from "../support/page.js";

standInForPage({});
const { choose, settings } = await import("../../player/web/site/state.js");

function importProgress(store, text) {
  const { saves } = readProgressFile(text);
  const { added } = importSaves(store, saves);
  return { added, kept: saves.length - added };
}

const KEY = `chartwright:chart:${CHAINED.fingerprint}`;
const sample = (name) => readFileSync(new URL(`../formats/${name}`, import.meta.url), "utf8");

function sampleStorage() {
  const storage = new MemoryStorage();
  for (const [key, value] of Object.entries(JSON.parse(sample("browser-saves-1.json")))) {
    storage.setItem(key, JSON.stringify(value));
  }
  return storage;
}

function assertHoldsTheSample(page) {
  const { finished, milliseconds, aided } = page.attempts.find(ISLAND);
  assert.deepEqual([finished, milliseconds, aided], [true, 83_000, true]);
  const game = page.play(CHAINED);
  assert.deepEqual([game.marks, game.attempt.milliseconds, game.history.checkpoint], ["#-----#-..--", 12_000, 1]);
  game.goTo(2);
  assert.equal(game.marks, "#---#-#-..--");
  assert.deepEqual(page.notices, []);
}

test("version 1 of the browser's saves opens", () => {
  const page = openPage(sampleStorage());
  assertHoldsTheSample(page);
  globalThis.localStorage = page.storage;
  const { music, effects, theme } = settings();
  assert.deepEqual([music, effects, theme], [false, true, "dark"]);
});

test("version 1 of the progress file opens", () => {
  const page = openPage();
  assert.deepEqual(importProgress(page.store, sample("progress-1.json")), { added: 2, kept: 0 });
  assertHoldsTheSample(page);
});

test("an export carries everything but what belongs to one browser", () => {
  const expected = { ...JSON.parse(sample("progress-1.json")), version: 2, days: {} };
  for (const save of Object.values(expected.charts)) save.dates = {};
  assert.deepEqual(JSON.parse(exportProgress(openPage(sampleStorage()).store)), expected);
});

test("an import replaces neither a first finish nor marks made here", () => {
  const page = openPage();
  solve(page.play(ISLAND));
  page.play(CHAINED).use(11);
  assert.deepEqual(importProgress(page.store, sample("progress-1.json")), { added: 0, kept: 2 });
  assert.deepEqual([page.attempts.find(ISLAND).milliseconds, page.attempts.find(CHAINED).marks], [0, "#-----#----#"]);
});

test("an imported finish ends the attempt that was running here", () => {
  const page = openPage();
  page.play(ISLAND).use(4);
  importProgress(page.store, sample("progress-1.json"));
  page.wait(6);
  assert.deepEqual([page.play(ISLAND).practice, page.attempts.find(ISLAND).milliseconds], [true, 83_000]);
});

for (const [text, message] of [
  ["", /not a whole progress file/],
  ["null", /not a whole progress file/],
  [sample("progress-1.json").slice(0, 200), /not a whole progress file/],
  [sample("progress-1.json").replace('"version": 1', '"version": 3'), /newer version/],
  [sample("progress-2.json").replace('"solved"', '"won"'), /It is damaged/],
  [sample("progress-2.json").replace(/"begunOn": "2027/, '"begunOn": "27'), /save for .* is damaged/],
  [sample("progress-1.json").replace("83000", '"soon"'), /save for island\/3\/2\/1k is damaged/],
]) {
  test(`a bad progress file (${text.length} characters) is refused whole: ${message.source}`, () => {
    const page = openPage();
    assert.throws(
      () => importProgress(page.store, text),
      (error) => error instanceof ProgressError && message.test(error.message),
    );
    assert.equal(page.storage.length, 0);
  });
}

test("the undo history is saved at every move, and dropped at the finish", () => {
  const page = openPage();
  const game = page.play(ISLAND);
  const saved = () => openPage(page.storage).attempts.find(ISLAND).history.moves.length;
  game.use(4);
  assert.equal(saved(), 1);
  game.use(5);
  assert.equal(saved(), 2);
  solve(game);
  assert.equal(saved(), 0);
});

const good = sampleStorage().getItem(KEY);
for (const damage of ["{oops", "null", "[]", good.replace("#-----#-..--", "#"), good.replace("[8,9]", "[0,99]")]) {
  test(`a damaged save is set aside, and exported: ${damage.slice(0, 5)} (${damage.length})`, () => {
    const page = openPage();
    page.storage.setItem(KEY, damage);
    const game = page.play(CHAINED);
    game.use(4);
    assert.deepEqual(Object.values(JSON.parse(exportProgress(openPage(page.storage).store)).damaged), [damage]);
    assert.deepEqual([game.marks, page.notices.length], ["#---#-#-----", 1]);
    assert.ok(game.attempt.localOnly);
  });
}

test("a second damaged save does not replace the first", () => {
  const storage = new MemoryStorage();
  for (const damage of ["one", "two"]) {
    storage.setItem(KEY, damage);
    openPage(storage).play(CHAINED);
  }
  assert.deepEqual(Object.values(JSON.parse(exportProgress(openPage(storage).store)).damaged), ["one", "two"]);
});

test("a damaged save that cannot be copied stays where it is", () => {
  const page = openPage();
  page.storage.setItem(KEY, "{oops");
  page.storage.full = true;
  const game = page.play(CHAINED);
  page.storage.full = false;
  game.use(4);
  assert.equal(page.storage.getItem(KEY), "{oops");
});

test("a save from a newer version is left untouched, and play goes on", () => {
  const page = openPage();
  page.storage.setItem(KEY, '{"version":3}');
  const game = page.play(CHAINED);
  solve(game);
  assert.deepEqual([game.solved, [...page.storage.items.values()]], [true, ['{"version":3}']]);
  assert.match(page.notices.join(), /newer version/);
});

const blocked = () => {
  throw new Error("SecurityError");
};
for (const [name, storage] of Object.entries({ blocked, full: Object.assign(new MemoryStorage(), { full: true }) })) {
  test(`${name} storage warns once, and the finish can still be exported`, () => {
    const page = openPage(storage);
    solve(page.play(ISLAND));
    assert.equal(page.notices.length, 1);
    assert.equal(JSON.parse(exportProgress(page.store)).charts[ISLAND.fingerprint].finished, true);
  });
}

test("settings chosen in two tabs are both kept", () => {
  globalThis.localStorage = new MemoryStorage();
  choose({ effects: true });
  openPage(localStorage).store.write("settings", { music: false });
  choose({ reducedMotion: true });
  const { music, effects, reducedMotion } = settings();
  assert.deepEqual([music, effects, reducedMotion], [false, true, true]);
});
