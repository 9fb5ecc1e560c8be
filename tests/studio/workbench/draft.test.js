import assert from "node:assert/strict";
import { test } from "node:test";
import { drawnChart } from "../../../player/web/charts/chart.js";
import * as drafts from "../../../studio/web/editor/draft.js";
import { DraftHistory } from "../../../studio/web/editor/history.js";
import { copyAt, mirroredShape, shapeOf, turnedShape, withCopy } from "../../../studio/web/editor/shapes.js";

function drawn(genre, picture, extras = {}) {
  const { chart, marks } = drawnChart(genre, picture);
  return { ...drafts.draftOf(chart), paint: marks, ...extras };
}

const picture = ({ clues, paint, width }) =>
  clues
    .map((clue, square) => clue ?? paint[square])
    .join("")
    .match(new RegExp(`.{${width}}`, "g"))
    .join("/");

test("an Island clue counts its footprint, which another clue cuts short", () => {
  const one = drafts.withCounting(drawn("island", "####/...#"), 0, true);
  assert.equal(picture(one), "4###/...#");
  assert.equal(picture(drafts.withCounting(one, 2, true)), "1#3#/...#");
  assert.equal(picture(drafts.withClue(one, 2, 9)), "1#9#/...#");
  assert.equal(picture(drafts.withPaint(one, 1, ".")), "0.##/...#");
});

test("a Chained Block clue counts its block until a number is typed over it", () => {
  const counting = drafts.withCounting(drawn("chained-block", "##-/--#"), 0, true);
  assert.equal(picture(drafts.withPaint(counting, 3, "#")), "3#-/#-#");
  assert.equal(picture(drafts.withPaint(drafts.withClue(counting, 0, 2), 3, "#")), "2#-/#-#");
});

test("under a symmetry, counting clues come in pairs and typed ones are asked for", () => {
  const blank = drawn("island", "#--/---", { symmetry: "half-turn" });
  assert.equal(picture(drafts.withCounting(blank, 1, true)), "#1-/-0-");
  assert.equal(picture(drafts.withCounting(drafts.withCounting(blank, 1, true), 4, false)), "##-/-#-");
  assert.equal(picture(drafts.withCounting(drafts.withClue(blank, 4, 7), 1, true)), "#1-/-7-");
  assert.deepEqual(drafts.missingPartners(drawn("island", "12-/--3", { symmetry: "mirror" })), [2, 3]);
});

test("each symmetry places its own partners, and a quarter-turn none on an oblong", () => {
  const placed = (symmetry, rows = "----/----/----/----") => {
    const draft = drawn("island", rows, { symmetry });
    const { counting } = drafts.withCounting(draft, 1, true);
    assert.deepEqual(drafts.withWanted(draft, 1, true).wanted, counting);
    return counting.join();
  };
  const symmetries = ["half-turn", "mirror", "flip", "both-mirrors", "diagonal", "quarter-turn"];
  const expected = ["1,14", "1,2", "1,13", "1,2,13,14", "1,4", "1,7,8,14"];
  assert.deepEqual(
    symmetries.map((symmetry) => placed(symmetry)),
    expected,
  );
  assert.equal(placed("quarter-turn", "----/----"), "1");
  assert.equal(drafts.turned(drawn("island", "1-", { symmetry: "mirror" })).symmetry, "flip");
});

test("a layout becomes pins and wanted squares, keeps the clues that it leaves free, and reads back", () => {
  const draft = drafts.withLayout(drawn("island", "12/34"), ["11 . o", "* ? 0"]);
  assert.deepEqual(draft.clues, [11, null, null, 3, "?", 0]);
  assert.equal(drafts.layoutText(draft), "11 . o\n* ? 0\n");
  assert.equal(drafts.layoutText(drafts.mirrored(draft)), "o . 11\n0 ? *\n");
  assert.equal(drafts.layoutText(drafts.withWanted(drafts.withPin(draft, 2, true), 1, true)), "11 o .\n* ? 0\n");
  assert.equal(drafts.layoutText(drafts.erased(draft, 2)), "11 . *\n* ? 0\n");
  assert.deepEqual(["o\t.\n*\t2", "1 .\n. 2", "chainedb/2/2/1o"].map(drafts.looksLikeLayout), [true, false, false]);
});

test("turning, mirroring and resizing carry the paint and the pins along", () => {
  const draft = drawn("island", "2##/.-?", { counting: [0], pinned: [3] });
  const seen = (edited) => [picture(edited), edited.counting, edited.pinned];
  assert.deepEqual(seen(drafts.turned(draft)), [".2/-#/?#", [1], [0]]);
  assert.deepEqual(seen(drafts.mirrored(draft)), ["##2/?-.", [2], [5]]);
  assert.deepEqual(seen(drafts.resized(draft, 2, 3)), ["1#/.-/--", [0], [2]]);
  assert.deepEqual(seen(drafts.resized(draft, 4, 1)), ["2##-", [0], []]);
});

test("a clue never stands on empty paint, nor is it one that the genre lacks", () => {
  const draft = drawn("island", "0./-1");
  assert.equal(drafts.withClue(draft, 1, 3).paint[1], "#");
  assert.equal(drafts.withPaint(draft, 0, "."), draft);
  assert.equal(picture(drafts.withPicture(draft, [".#?", "?#."])), ".#-/-1.");
  assert.equal(picture(drafts.withGenre(draft, "chained-block")), "?./-1");
});

test("clues that count themselves keep the numbers that a repair gave them", () => {
  const { chart, marks } = drawnChart("island", "2##/..1");
  const repaired = drafts.withRepair(drawn("island", "1#-/---", { counting: [0] }), chart, marks);
  assert.equal(picture(repaired), "2##/..1");
  assert.equal(picture(drafts.withPaint(repaired, 3, "#")), "3##/#.2");
});

test("a drag is undone as one, and can be abandoned", () => {
  const history = new DraftHistory(drawn("island", "---"));
  const drag = (group, ...squares) =>
    squares.map((at) => history.edit(drafts.withPaint(history.draft, at, "#"), group));
  drag("first", 0, 1);
  drag("second", 2);
  history.abandon("second");
  history.abandon("a drag that changed nothing");
  assert.equal(history.draft.paint, "##-");
  history.undo();
  assert.deepEqual([history.draft.paint, history.canGo(-1)], ["---", false]);
  history.redo();
  assert.deepEqual([history.draft.paint, history.canGo(1)], ["##-", false]);
});

test("a pin holds its clue whatever is painted", () => {
  const typed = drafts.withPin(drafts.withClue(drawn("island", "----/----"), 0, 2), 0, true);
  const painted = drafts.withAnswerPainted(typed, "###.....");
  assert.deepEqual(painted.counting, []);
  assert.equal(picture(drafts.withPaint(painted, 3, "#")), "2###/....");
  const counting = drafts.withPin(drafts.withCounting(drawn("island", "###./...."), 0, true), 0, true);
  const grown = drafts.withPaint(counting, 3, "#");
  assert.equal(picture(grown), "2###/....");
  assert.equal(picture(drafts.withPin(grown, 0, false)), "3###/....");
});

test("a stamp is turned and mirrored, and pushed in from the borders", () => {
  const [board, hook] = [drawn("island", "----/----/----"), shapeOf("...../.ooo./.o...")];
  assert.deepEqual(copyAt(board, hook, 0), [0, 1, 2, 4]);
  assert.deepEqual(copyAt(board, hook, 11), [5, 6, 7, 9]);
  assert.deepEqual(copyAt(board, turnedShape(hook), 1), [1, 2, 6, 10]);
  assert.deepEqual(copyAt(board, mirroredShape(hook), 0), [0, 1, 2, 6]);
  assert.deepEqual(copyAt(board, shapeOf(".o/o."), 0), [1, 4]);
  assert.deepEqual(copyAt(board, turnedShape(shapeOf("oooo")), 0), []);
});

test("a stamped copy brings its image, and leaves a pinned clue pinned", () => {
  const board = drawn("island", "2---/----/----", { symmetry: "half-turn", pinned: [0] });
  const { wanted, pinned } = withCopy(board, [0, 1, 4], true);
  assert.deepEqual([wanted, pinned], [[1, 4, 7, 10], [0]]);
});
