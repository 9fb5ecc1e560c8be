/** @type {import("../index.js").Lesson} */
export const lesson = {
  tagline: "Shade blocks that link at their corners",
  cover: "#3--/#-#-/--2-/-1--",
  reminder: "Grow each number into a block of that area. Link blocks at corners, with no shape twice in a chain.",
  goal: "Shade squares to grow each number into a block of that area. The blocks must link up, corner to corner, into chains in which no shape comes twice.",
  ending: "The game ends by itself, the moment your shaded squares satisfy every rule. Pale notes never affect that.",
  rules: [
    ["A numbered square is shaded from the start, and stays so."],
    [
      "A block is a group of shaded squares joined at their sides. It holds exactly one number, which is its area.",
      { picture: "3#--/#-2#/----", caption: "Blocks of three and two" },
      { picture: "3#--/--1-/----", caption: "The 3 is one short", broken: "block-area" },
    ],
    [
      "So two blocks never share a side. They may touch at a corner.",
      { picture: "2#--/--1-/----", caption: "Touching at a corner" },
      { picture: "2#--/-1--/--2#", caption: "Sharing a side", broken: "several-numbers" },
    ],
    [
      "A chain is all the blocks linked by corners, directly or through others. Every chain has at least two blocks: one that touches only itself at a corner is still alone.",
      { picture: "1--#3/-2#-#/-----", caption: "A chain of three" },
      { picture: "1---#/-2#-3/----#", caption: "The 3 is alone", broken: "lone-block" },
    ],
    [
      "No two blocks anywhere in one chain have the same shape. A turned or mirrored copy is the same shape.",
      { picture: "3#---/#-#3#/-----", caption: "Equal areas, unlike shapes" },
      { picture: "3#-#3/#-1-#/-----", caption: "One shape twice", broken: "repeated-shape" },
    ],
  ],
  demonstration: [
    ["----/3---/---3/--4-", "Each of the three numbers has to grow into a block."],
    ["----/3---/--.3/--4.", "Shading C3 or D4 would join two blocks at a side. Pale notes remind us to leave them."],
    ["----/3--#/--.3/-#4.", "That leaves the 3 at D3 and the 4 just one way on each."],
    ["----/3.-#/.#.3/##4.", "The 4 must keep clear of the sides of the 3 at A2, so only A4 and B3 can complete it."],
    ["##--/3.-#/.#.3/##4.", "Now the 3 at A2 can only go up and along. It makes a bent shape."],
    ["##.-/3..#/.#.3/##4.", "C2 would give the other 3 the same bent shape, in the same chain. So it is ruled out."],
    ["##.#/3..#/.#.3/##4.", "The last 3 goes straight. One chain, three different shapes: solved."],
  ],
  controls: {
    takeOff: "Use the same tool on it again",
    rightClick: "Put a pale note on, or take it off",
    inspect: "Inspect a block and its chain",
  },
  tips: [
    "Begin where two numbers are close. A square beside both can be shaded by neither.",
    "Equal area is not equal shape: a straight 3 and a bent 3 can share a chain. But turning or mirroring a shape does not make it a new one.",
    "The shape rule spans the whole chain, however far apart two blocks lie.",
    "A finished block with only one free corner must meet another block there.",
  ],
  questions: [
    ["Do I have to put in pale notes?", "Never. They are your own reminders of squares that stay unshaded."],
    ["Must a chain be a simple line?", "No. It may branch, and it may form loops."],
    [
      "Can two chains hold the same shape?",
      "Yes. The shape rule does not reach from one chain to another, which is often why two chains must stay apart.",
    ],
    ["Are 2×2 areas or cut-off gaps allowed?", "Yes. A block may cover a 2×2 area, and unshaded squares have no rule."],
  ],
};
