import assert from "node:assert/strict";
import { test } from "node:test";
import { drawnChart } from "../../player/web/charts/chart.js";
import { solveFrames } from "../../player/web/frames/frames.js";
import { looks } from "../../player/web/genres/chained/art.js";

const step = (text, filled, empty, more) => ({ text, filled, empty, ...more });
const framesOn = (genre, picture, ...steps) => solveFrames(drawnChart(genre, picture).chart, steps);
const withKey = (frames, key) => frames.find((frame) => frame.key === key);

test("a nested what-if pencils in only what still stands, and leaves only its conclusion", () => {
  const nested = step("inner", [], [2], { assume: { filled: [[0, 2]] }, refutation: [step("deep", [3], [])] });
  const outer = step("outer", [1], [], { assume: { empty: [1] }, refutation: [nested, step("after", [4], [])] });
  const frames = framesOn("island", "2-----", outer, step("plain", [], [5]));
  assert.deepEqual(
    frames.map(({ key, depth, view: { marks, tentative: t } }) => `${key} ${depth} ${marks} +${t.filled} -${t.empty}`),
    [
      "0 0 #----- + -",
      "1.0 1 #----- + -1",
      "1.1.0 2 #----- +2 -1",
      "1.1.1 2 #----- +2 -1",
      "1.1.end 2 #----- +2,3 -1",
      "1.1 1 #----- + -1",
      "1.2 1 #----- + -1,2",
      "1.end 1 #----- +4 -1,2",
      "1 0 #----- + -",
      "2 0 ##---- + -",
      "end 0 ##---. + -",
    ],
  );
  assert.deepEqual(
    ["1.0", "1"].map((key) => withKey(frames, key).text),
    ["Suppose that B1 is water.", "That broke a rule, so B1 is land."],
  );
});

test("a step's conclusion does not hide what its sentence counts", () => {
  const figure = { counted: [1], barred: [2] };
  const [, { view }] = framesOn("island", "3---", step("Without C1.", [2], [], { numbers: [0], figure }));
  const { number, barred, omitted, decided } = view.highlights;
  assert.deepEqual([view.marks, view.tentative.filled], ["#---", []]);
  assert.deepEqual([number, decided, view.labels.counted, view.labels.named], [[0], [2], [1], [2]]);
  assert.deepEqual([barred, omitted], [[], [2]], "a cross is only for a square that cannot be had");
});

test("one look at a supposition shows the fault with the opposite mark on the board", () => {
  const figure = { supposed: { filled: [1] }, fault: [0, 1] };
  const [, { view }] = framesOn("island", "0--", step("If.", [], [1], { figure }));
  assert.deepEqual([view.tentative.filled, view.highlights.supposed, view.highlights.conflict], [[1], [1], [0, 1]]);
});

test("a what-if's cases come one at a time, on the board that it came to", () => {
  const cases = [3, 4].map((at) => ({ text: "Case.", assume: { filled: [at] }, figure: { fault: [at] } }));
  const whatIf = step("No.", [], [1], { assume: { filled: [1] }, refutation: [step("Then.", [2], [])], cases });
  const { part, view } = withKey(framesOn("island", "5-----", whatIf), "1.end.case2");
  assert.deepEqual([part, view.tentative.filled, view.highlights.conflict], ["case 2 of 2", [1, 2, 4], [4]]);
});

test("each of several suppositions is drawn, after the premises that it rests on", () => {
  const premises = [{ text: "Too long.", figure: { ways: [[0, 1, 2]] } }];
  const views = [
    { text: "If B1.", assume: { filled: [1] }, figure: { fault: [1], premises } },
    { text: "If C1.", assume: { filled: [2] }, figure: { fault: [2] } },
  ];
  const merged = step("If B1 or C1.", [], [1, 2], { figure: { supposed: { filled: [1] }, views } });
  const frames = framesOn("island", "1--", merged).slice(1, -1);
  assert.deepEqual(
    frames.map(({ key, text, view }) => [key, text, view.tentative.filled, view.labels.ways]),
    [
      ["1.premise1", "Suppose that B1 is land. Too long.", [1], [[0, 1, 2]]],
      ["1", "If B1.", [1], []],
      ["1.view2", "If C1.", [2], []],
    ],
  );
  assert.deepEqual(frames[2].view.highlights.decided, [1, 2]);
});

test("a shape whose case fails is listed as failing", () => {
  const shapes = [
    { name: "line", rows: ["###"], state: "left" },
    { name: "L", rows: ["#.", "##"], state: "left" },
  ];
  const cases = [{ text: "Fits." }, { text: "Fails.", figure: { fault: [0] } }];
  const [, { shapes: listed }] = framesOn(
    "chained-block",
    "3--/---",
    step("A line.", [1], [], { figure: { shapes }, cases }),
  );
  assert.deepEqual(
    listed.map(({ fails }) => fails),
    [false, true],
  );
});

test("blocks that outnumber their shapes are counted on the board", () => {
  const figure = { blocks: [[0], [2], [4], [6]], shapes: [{ name: "line", rows: ["###"], state: "any" }] };
  const [, { view }] = framesOn("chained-block", "3-5-3-3", step("Three 3s.", [], [1], { figure }));
  assert.deepEqual(view.labels.counted, [0, 4, 6]);
});

test("each way of a shape has a frame, in which it holds or fails", () => {
  const shapes = [{ name: "L", rows: ["#.", "##"], state: "left" }];
  const cases = [
    {
      text: "Two ways.",
      figure: {
        blocks: [
          [0, 1, 4],
          [0, 3, 4],
        ],
      },
    },
  ];
  const frames = framesOn("chained-block", "3--/---", step("An L.", [1], [], { figure: { shapes }, cases }));
  assert.deepEqual(
    frames.slice(2, 4).map(({ view: { tentative, highlights } }) => [tentative.filled, highlights.conflict]),
    [
      [[1, 4], []],
      [
        [3, 4],
        [0, 3, 4],
      ],
    ],
  );
  assert.deepEqual(frames[3].shapes, [{ ...shapes[0], fails: false, tried: true }]);
});

test("each way has its own words, and only the way that repeats a shape shows its twin", () => {
  const text =
    "An L fits in two ways: at A1, B1 and B2, where it repeats the 3 at C3 in one chain; or at A1, A2 and B2.";
  const shapes = [{ name: "L", rows: ["#.", "##"], state: "left" }];
  const cases = [
    {
      text,
      figure: {
        blocks: [
          [0, 1, 5],
          [0, 4, 5],
          [10, 11, 15],
        ],
      },
    },
  ];
  const twin = step("The twin.", [11, 15], []);
  const frames = framesOn(
    "chained-block",
    "3---/----/--3-/----",
    twin,
    step("An L.", [4], [1], { figure: { shapes }, cases }),
  );
  assert.deepEqual(
    frames.slice(3, 6).map(({ text, view }) => [text, view.labels.twins.length]),
    [
      ["An L fits in two ways. One is at A1, B1 and B2, where it repeats the 3 at C3 in one chain.", 1],
      ["An L fits in two ways. The other is at A1, A2 and B2.", 0],
      [
        "In every way that holds, the block covers A2 and is complete beside B1, so A2 is shaded and B1 is unshaded.",
        0,
      ],
    ],
  );
});

test("a new chain does not take the colour of a longer one", () => {
  const [before, after] = ["-----", "-#---"].map((row) => {
    const { chart, marks } = drawnChart("chained-block", `1----/${row}/-----/1-1--/-1---`);
    return looks(chart, marks)[21];
  });
  assert.equal(after, before);
});

test("finished blocks of one shape are twins, and unfinished ones are not", () => {
  const blocks = [
    [0, 1],
    [3, 4],
    [6, 7],
  ];
  const [, { view }] = framesOn("chained-block", "2--2--3--", step("Twins.", [], [2], { figure: { blocks } }));
  assert.deepEqual([view.labels.twins, view.highlights.block], [[blocks.slice(0, 2)], [6, 7]]);
});

test("a what-if of ladder 1 hatches the land that its sentence blames, not all that it rests on", () => {
  const text = "Suppose C1 is land: then no number can reach the land at C1 within its count, so C1 is water.";
  const whatIf = step(text, [], [2], { assume: { filled: [2] }, because: [4, 5] });
  const { highlights } = withKey(framesOn("island", "-----1", whatIf), "1.end").view;
  assert.deepEqual([highlights.conflict, highlights.reason], [[2], [4, 5]]);
});
