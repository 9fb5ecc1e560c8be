import assert from "node:assert/strict";
import { test } from "node:test";
import { AWAY, BoardTime } from "../../../player/web/online/board-time.js";
import { Records } from "../../../player/web/online/records.js";
import { Refusal } from "../../../player/web/online/server.js";
import { Uploader } from "../../../player/web/online/uploader.js";

function newRecords() {
  const texts = new Map();
  return new Records({
    stored: (name) => JSON.parse(texts.get(name) ?? "{}").value,
    store: (name, value) => texts.set(name, JSON.stringify({ value })),
  });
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

test("only finished records that the server holds are dropped", () => {
  const records = newRecords();
  const [held, unsent, open] = ["held", "unsent", "open"].map((name) => begun(records, name));
  for (const attempt of [held, unsent]) records.update(attempt, (record) => (record.solved = true));
  for (const attempt of [held, open]) records.markDelivered(records.of(attempt));
  records.dropDelivered();
  assert.deepEqual(
    records.all.map(({ fingerprint }) => fingerprint),
    ["unsent", "open"],
  );
});

test("a refused record does not hold up the rest, and a change made in flight is sent too", async () => {
  const records = newRecords();
  const wanted = begun(records, "wanted");
  begun(records, "foreign");
  const sent = [];
  const change = async (_method, _path, { fingerprint, revision }) => {
    if (fingerprint === "foreign") throw new Refusal(404, "");
    if (sent.push(revision) === 1) records.update(wanted, () => {});
  };
  await new Uploader({ change }, records).send();
  assert.deepEqual(sent, [1, 2]);
});

test("a withdrawal that fails is made by the next page", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const records = newRecords();
  await new Uploader({ change: () => Promise.reject(new Error("gone")) }, records).withdraw();
  const methods = [];
  await new Uploader({ change: async (method) => methods.push(method) }, records).send();
  assert.deepEqual(methods, ["DELETE"]);
});
