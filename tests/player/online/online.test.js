import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { MemoryStorage } from "../../support/game.js";
import { standInForPage } from "../../support/page.js";

const events = standInForPage({ site: { playtests: true, isServed: true } });
const [ranking, { startRecording }, records, { account, changeAccount, keep }, { upload }] = await Promise.all(
  ["ranking", "recorder", "records", "storage", "uploader"].map(
    (name) => import(`../../../player/web/results/${name}.js`),
  ),
);

/** Stands in for the server, which refuses a request if `answer` gives nothing. */
function answerWith(answer) {
  globalThis.fetch = async (path, { method, body }) => {
    const reply = answer(method, path, body && JSON.parse(body));
    return { ok: Boolean(reply), status: reply ? 200 : 404, json: () => reply };
  };
}

beforeEach(() => {
  globalThis.localStorage = new MemoryStorage();
  changeAccount({ token: "known" });
  answerWith(() => ({}));
});

function begun(fingerprint) {
  const attempt = { entry: { fingerprint }, data: { key: records.begin(fingerprint) } };
  records.update(attempt, () => {});
  return attempt;
}

test("board time leaves out a hidden board, a sleeping device and a tester who has walked away", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const pass = (milliseconds) => {
    for (const end = now + milliseconds; now < end; t.mock.timers.tick(250)) now += 250;
  };
  const attempt = begun("a");
  const recording = startRecording(attempt);
  for (const hidden of [true, false]) {
    pass(1000);
    document.hidden = hidden;
    events.dispatchEvent(new Event("visibilitychange"));
  }
  pass(500);
  now += 60_000;
  recording.write("hint");
  assert.equal(records.of(attempt).milliseconds, 1500);
  pass(900_000);
  recording.stop();
  assert.equal(records.of(attempt).milliseconds, 1500 + 300_000);
  await new Promise(setImmediate);
});

test("a move is written with its squares by mark", () => {
  records.update(begun("a"), ({ moves }) => moves.push([5, "undo", "1#12.3-40#"]));
  const [{ moves }] = records.all().map(records.written);
  assert.deepEqual(moves, [{ at: 5, kind: "undo", filled: [1, 40], empty: [12], cleared: [3] }]);
});

test("an attempt that began while declined is never recorded in part", () => {
  const before = begun("a");
  keep("declined", true);
  records.deleteAll();
  const during = begun("b");
  keep("declined", false);
  for (const attempt of [before, during]) records.update(attempt, () => {});
  assert.deepEqual(records.all(), []);
});

test("only the moves of finished records that the server holds are forgotten", async () => {
  const [held, refused, open] = ["held", "refused", "open"].map(begun);
  for (const attempt of [held, refused, open]) records.update(attempt, ({ moves }) => moves.push([0, "mark", "1#"]));
  for (const attempt of [held, refused]) records.update(attempt, (record) => (record.solved = true));
  answerWith((_method, _path, { fingerprint }) => fingerprint !== "refused");
  await upload();
  assert.deepEqual(
    records.all().map(({ moves }) => moves.length),
    [0, 1, 1],
  );
});

test("a refused record does not hold up the rest, and a change made in flight is sent too", async () => {
  const wanted = begun("wanted");
  begun("foreign");
  const sent = [];
  answerWith((_method, _path, { fingerprint, revision }) => {
    if (fingerprint === "foreign") return;
    if (sent.push(revision) === 1) records.update(wanted, () => {});
    return {};
  });
  await upload();
  assert.deepEqual(sent, [1, 2]);
});

test("two first requests make one player", async () => {
  const { change } = await import("../../../player/web/results/requests.js");
  changeAccount({ token: undefined });
  const paths = [];
  answerWith((_method, path) => ({ token: `token ${paths.push(path)}` }));
  await Promise.all([change("POST", "attempts", {}), change("POST", "playtests", {})]);
  assert.deepEqual(paths, ["api/players", "api/attempts", "api/playtests"]);
});

test("a withdrawal that fails stays stored until it is made", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  changeAccount({ withdrawing: true });
  globalThis.fetch = () => Promise.reject(new Error("gone"));
  await upload();
  const methods = [];
  answerWith((method) => methods.push(method));
  await upload();
  assert.deepEqual([methods, account().withdrawing], [["DELETE"], false]);
});

/** A chart opened at 0 s and solved at 6 s, with the network cut for a span. Gives what reached the server, and when. */
async function playThroughCut(t, from, until, sleep = 0) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const arrived = {};
  answerWith((_method, path, body) => {
    if (Date.now() >= from && Date.now() < until) throw new Error("cut");
    arrived[path.endsWith("finish") ? "finish" : "start"] = { at: Date.now(), ...body };
    return { attempt: "id" };
  });
  const attempt = {
    entry: {},
    data: {},
    milliseconds: 0,
    keep: (changes) => Object.assign(attempt.data, changes),
    makeLocalOnly: (reason) => (attempt.localOnly ??= reason),
  };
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
