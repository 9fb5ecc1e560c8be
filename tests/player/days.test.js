import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Days } from "../../player/web/game/days.js";
import { History } from "../../player/web/game/history.js";
import { Library } from "../../player/web/game/library.js";
import { Streak } from "../../player/web/game/streak.js";
import { MemoryStorage, openPage } from "../support/game.js";

const LISTED = ["island/4/4/2i0g30l4g", "island/6/6/h4g5g425j5m3t"].map((fingerprint, at) => ({
  name: `2027-01-0${4 + at}`,
  charts: [[`chart-${at}`, fingerprint, "easy", "steps", null]],
}));

test("a finish that version 1 listed as late stays late", () => {
  const storage = new MemoryStorage();
  const sample = JSON.parse(readFileSync(new URL("../formats/browser-late-1.json", import.meta.url)));
  for (const [key, text] of Object.entries(sample)) storage.setItem(key, text);
  const { attempts, store, now } = openPage(storage);
  now.wall = new Date(2027, 0, 5, 0, 5).getTime();
  const days = new Days(new Library([]), attempts);
  days.list(LISTED);
  const finish = { milliseconds: 1, finished: true, aided: false, localOnly: null };
  for (const { fingerprint, chart } of days.entries) {
    store.write(`chart:${fingerprint}`, { ...finish, ...new History(chart).saved });
  }
  assert.deepEqual(new Streak(attempts, days, "/").update(), { "2027-01-05": "solved" });
});
