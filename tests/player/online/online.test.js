import assert from "node:assert/strict";
import { test } from "node:test";
import { AWAY, BoardTime } from "../../../player/web/playtests/board-time.js";
import { Ranking } from "../../../player/web/server/ranking.js";
import { Records } from "../../../player/web/playtests/records.js";
import { Uploader } from "../../../player/web/server/uploader.js";
import { openPage } from "../../support/game.js";

function newRecords() {
  return new Records(openPage().store.named("companion:"), true);
}

function begun(records, fingerprint) {
  const attempt = { entry: { fingerprint }, data: { key: records.begin(fingerprint) } };
  records.update(attempt, () => {});
  return attempt;
}

test("board time leaves out a hidden board, a sleeping device and a tester who has walked away", () => {
  const time = new BoardTime(0);
  time.sample(1000, false);
  time.sample(3000, true);
  time.sample(3500, true);
  time.touch(60_000);
  assert.equal(time.take(), 1500);
  for (let now = 61_000; now < 3 * AWAY; now += 1000) time.sample(now, true);
  assert.equal(time.take(), AWAY);
});

test("a move is written with its squares by mark", () => {
  const records = newRecords();
  records.update(begun(records, "a"), ({ moves }) => moves.push([5, "undo", "1#12.3-40#"]));
  const [{ moves }] = JSON.parse(records.file()).attempts;
  assert.deepEqual(moves, [{ at: 5, kind: "undo", filled: [1, 40], empty: [12], cleared: [3] }]);
});

test("an attempt that began while declined is never recorded in part", () => {
  const records = newRecords();
  const before = begun(records, "a");
  records.setDeclined(true);
  const during = begun(records, "b");
  records.setDeclined(false);
  for (const attempt of [before, during]) records.update(attempt, () => {});
  assert.deepEqual(records.all, []);
});

test("only the moves of finished records that the server holds are forgotten", () => {
  const records = newRecords();
  const [held, unsent, open] = ["held", "unsent", "open"].map((name) => begun(records, name));
  for (const attempt of [held, unsent, open]) records.update(attempt, ({ moves }) => moves.push([0, "mark", "1#"]));
  for (const attempt of [held, unsent]) records.update(attempt, (record) => (record.solved = true));
  for (const attempt of [held, open]) records.markDelivered(records.of(attempt));
  records.forgetDeliveredMoves();
  assert.deepEqual(
    records.all.map(({ moves }) => moves.length),
    [0, 1, 1],
  );
});

test("a refused record does not hold up the rest, and a change made in flight is sent too", async () => {
  const records = newRecords();
  const wanted = begun(records, "wanted");
  begun(records, "foreign");
  const sent = [];
  const change = async (_method, _path, { fingerprint, revision }) => {
    if (fingerprint === "foreign") return { ok: false };
    if (sent.push(revision) === 1) records.update(wanted, () => {});
    return { ok: true };
  };
  await new Uploader({ change, storage: records.storage }, records, {}).send();
  assert.deepEqual(sent, [1, 2]);
});

test("a withdrawal that fails is made by the next page", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const records = newRecords();
  const { storage } = records;
  await new Uploader({ storage, change: () => Promise.reject(new Error("gone")) }, records, {}).withdraw();
  const methods = [];
  await new Uploader({ storage, change: async (method) => ({ ok: methods.push(method) }) }, records, {}).send();
  assert.deepEqual(methods, ["DELETE"]);
});

/** A chart opened at 0 s and solved at 6 s, with the network cut for a span. Gives what reached the server, and when. */
async function playThroughCut(t, from, until, sleep = 0) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const arrived = {};
  const change = async (_method, path, body) => {
    if (Date.now() >= from && Date.now() < until) throw new Error("cut");
    arrived[path.endsWith("finish") ? "finish" : "start"] = { at: Date.now(), ...body };
    return { ok: true, body: { attempt: "id" } };
  };
  const attempt = {
    entry: {},
    data: {},
    milliseconds: 0,
    keep: (changes) => Object.assign(attempt.data, changes),
    makeLocalOnly: (reason) => (attempt.localOnly ??= reason),
  };
  const ranking = new Ranking({ change });
  ranking.start(attempt);
  while (Date.now() < 30_000) {
    attempt.milliseconds = Math.max(Math.min(Date.now(), 6000) - sleep, 0);
    if (Date.now() === 6000) ranking.finish(attempt, []);
    await new Promise(setImmediate);
    t.mock.timers.tick(100);
  }
  return arrived;
}

for (const seconds of [5, 9, 14]) {
  test(`a finish behind a cut of ${seconds} s arrives in time, and says when it was made`, async (t) => {
    const { finish } = await playThroughCut(t, 6000, 6000 + 1000 * seconds);
    assert.deepEqual([finish.at, finish.clock.solved, finish.local_only], [6000 + 1000 * seconds, 6000, false]);
  });
}

test("a start is asked for throughout its 5 s", async (t) => {
  const { start, finish } = await playThroughCut(t, 0, 4000);
  assert.deepEqual([start.at, finish.clock.solved, finish.local_only], [4000, 6000, false]);
});

test("a start is not asked for after that", async (t) => {
  assert.deepEqual(await playThroughCut(t, 0, 5500), {});
});

test("time for which the device slept is not taken for a delay", async (t) => {
  assert.equal((await playThroughCut(t, 0, 0, 4000)).finish.clock.solved, 6000);
});
