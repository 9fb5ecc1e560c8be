import assert from "node:assert/strict";
import { test } from "node:test";
import { Seam } from "../../player/web/seam.js";
import { openPage } from "../support/game.js";

test("a companion's error is reported, and stops neither the game nor other listeners", () => {
  const [reported, heard] = [[], []];
  globalThis.reportError = (error) => reported.push(error.message);
  const seam = new Seam(openPage().store);
  const fail = () => assert.fail("broken");
  seam.on("start", fail);
  seam.on("start", (attempt) => heard.push(attempt));
  seam.addSection("solved", fail);
  seam.addSection("solved", () => "section");
  seam.emit("start", "attempt");
  assert.deepEqual([heard, seam.sections("solved"), reported], [["attempt"], ["section"], ["broken", "broken"]]);
});

test("a companion's values outlast the page", () => {
  const page = openPage();
  new Seam(page.store).store("token", "abc");
  const seam = new Seam(openPage(page.storage).store);
  assert.deepEqual([seam.stored("token"), seam.stored("name")], ["abc", undefined]);
});
