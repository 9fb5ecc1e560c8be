import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Days } from "../../player/web/game/days.js";
import { Library } from "../../player/web/game/library.js";
import { Hooks } from "../../player/web/hooks.js";
import { MemoryStorage, openPage } from "../support/game.js";

const LISTED = ["island/4/4/2i0g30l4g", "island/6/6/h4g5g425j5m3t"].map((fingerprint, at) => ({
  name: `2027-01-0${4 + at}`,
  charts: [[`chart-${at}`, fingerprint, "easy", "steps", null]],
}));
const MINUTE = 60_000;

/** Just after midnight on the second day, in the machine's own zone. */
function openDays(context, storage) {
  context.mock.method(Date, "now", () => new Date(2027, 0, 5, 0, 5).getTime());
  const hooks = new Hooks(openPage(storage).store);
  return { hooks, days: new Days(LISTED, new Library([]), hooks) };
}

test("a chart finished after midnight counts only if it was begun before", (context) => {
  const streaks = [6, 4].map((minutes) => {
    const { hooks, days } = openDays(context);
    hooks.emit("finish", { entry: days.begun.get("2027-01-04")[0], milliseconds: minutes * MINUTE });
    return days.streak(() => true);
  });
  assert.deepEqual(streaks, [2, 1]);
});

test("the sample of late finishes is read", (context) => {
  const storage = new MemoryStorage();
  const sample = JSON.parse(readFileSync(new URL("../formats/browser-late-1.json", import.meta.url)));
  for (const [key, text] of Object.entries(sample)) storage.setItem(key, text);
  const { days } = openDays(context, storage);
  assert.equal(
    days.streak(() => true),
    1,
  );
});
