import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { snippet } from "../../player/web/kit/snippet.js";

for (const [typed, page] of [
  [" https://example.net/p/index.html#/chart/x ", "https://example.net/p/index.html"],
  ["example.net/p/", "https://example.net/p/"],
  ["127.0.0.1:8642", "http://127.0.0.1:8642"],
  ["/puzzles/", "/puzzles/"],
  ["game.html", "game.html"],
  ['/p?a=1&b="', "/p?a=1&#38;b=&#34;"],
  ["", "https://example.com/puzzles/"],
]) {
  test(`a snippet for the site ${JSON.stringify(typed)}`, () => {
    assert.equal(snippet(typed, { id: "a-1", name: null }).split('"')[1], `${page}#/embed/a-1`);
  });
}

test("a snippet fits a narrow page, and lets the frame share and copy", () => {
  const tag = snippet("", { id: "a-1", name: null });
  assert.match(tag, /max-width:100%/);
  assert.match(tag, /allow="clipboard-write; web-share"/);
});

test("the manual shows the same snippet", () => {
  const manual = readFileSync(new URL("../../docs/player.md", import.meta.url), "utf8");
  assert.equal(manual.match(/<iframe.*/)[0], snippet("", { id: "island-coves-easy-1", name: "Low Tide" }));
});
