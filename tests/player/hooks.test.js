import assert from "node:assert/strict";
import { test } from "node:test";
import { Hooks } from "../../player/web/hooks.js";
import { openPage } from "../support/game.js";

test("a companion's error is reported, and stops neither the game nor other listeners", () => {
  const [reported, heard] = [[], []];
  globalThis.reportError = (error) => reported.push(error.message);
  const hooks = new Hooks(openPage().store);
  const fail = () => assert.fail("broken");
  hooks.on("start", fail);
  hooks.on("start", (attempt) => heard.push(attempt));
  hooks.addSection("solved", fail);
  hooks.addSection("solved", () => "section");
  hooks.emit("start", "attempt");
  assert.deepEqual([heard, hooks.sections("solved"), reported], [["attempt"], ["section"], ["broken", "broken"]]);
});

test("a companion's values outlast the page", () => {
  const page = openPage();
  new Hooks(page.store).store("token", "abc");
  const hooks = new Hooks(openPage(page.storage).store);
  assert.deepEqual([hooks.stored("token"), hooks.stored("name")], ["abc", undefined]);
});
