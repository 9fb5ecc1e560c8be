import assert from "node:assert/strict";
import { test } from "node:test";
import { unmetWishes } from "../../../studio/web/editor/wishes.js";

const FORMERS = {
  island: {
    passage: { level: "medium", successors: ["stranded"], bans: ["stranded"] },
    "common-footprint": { level: "medium", successors: ["elbow", "stranded"], bans: ["elbow", "stranded"] },
  },
};
const draft = { genre: "island", needs: ["passage"], avoids: ["common-footprint", "zero"] };

test("a retired name is met by its successor, which is then not held against an avoided name", () => {
  assert.deepEqual(unmetWishes(draft, FORMERS, ["stranded"], ["stranded"]), { unused: [], used: [] });
});

test("what is unmet is told by the draft's own names", () => {
  assert.deepEqual(unmetWishes(draft, FORMERS, ["zero"], ["zero", "elbow"]), {
    unused: ["passage"],
    used: ["common-footprint", "zero"],
  });
});
