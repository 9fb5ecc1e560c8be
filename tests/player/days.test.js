import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { History } from "../../player/web/game/history.js";
import { standInForPage } from "../support/page.js";

const LISTED = ["island/4/4/2i0g30l4g", "island/6/6/h4g5g425j5m3t"].map((fingerprint, at) => ({
  name: `2027-01-0${4 + at}`,
  charts: [[`chart-${at}`, fingerprint, "easy", "steps", null]],
}));

test("a finish that version 1 listed as late stays late", async (t) => {
  standInForPage({ days: LISTED });
  t.mock.timers.enable({ apis: ["Date"], now: new Date(2027, 0, 5, 0, 5) });
  const sample = JSON.parse(readFileSync(new URL("../formats/browser-late-1.json", import.meta.url)));
  for (const [key, text] of Object.entries(sample)) localStorage.setItem(key, text);
  const { store, library } = await import("../../player/web/site/state.js");
  const { recordDays } = await import("../../player/web/site/streak.js");
  const finish = { milliseconds: 1, finished: true, aided: false, localOnly: null };
  for (const { fingerprint, chart } of library.entries) {
    store.write(`chart:${fingerprint}`, { ...finish, ...new History(chart) });
  }
  assert.deepEqual(recordDays(), { "2027-01-05": "solved" });
});
