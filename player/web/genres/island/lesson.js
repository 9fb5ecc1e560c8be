/** @type {import("../index.js").Lesson} */
export const lesson = {
  tagline: "Survey one island from its numbers",
  cover: "..#./.3#./.#../#2..",
  reminder: "Mark every square as land or water. A number counts the land that it reaches, and all land is one island.",
  goal: "Decide every square as land or water, so that each number counts the land that it can reach, and all the land forms one island.",
  ending: "The game ends when every blank is decided and the rules hold. You cannot lose: any mark can be changed.",
  rules: [
    ["A numbered square is land from the start, and stays so. Every other square is yours to decide."],
    [
      "A number's footprint is the unnumbered land that it reaches by steps across sides, round any bends. The number is the size of that footprint, not counting itself.",
      { picture: "3#../.##./....", caption: "Three squares, round bends", inspect: 0 },
      { picture: "3#../.##./..#.", caption: "One too many", broken: "footprint-size" },
    ],
    [
      "Water stops a footprint, and so does another number. Two numbers may share squares, and one number may reach several separate patches. A 0 has no unnumbered land beside it.",
      { picture: "..../1#3#/...#", caption: "The 1 stops at the 3", inspect: 4 },
      { picture: "..../1#3#/...#", caption: "The 3 counts both ways", inspect: 6 },
    ],
    [
      "All the land, numbers included, is one island, joined at its sides. A numbered square links land; a corner does not.",
      { picture: "1#../.2#./....", caption: "Linked through the 2" },
      { picture: "1#../..1#/....", caption: "Only corners touch", broken: "split-island" },
    ],
  ],
  demonstration: [
    ["2---/0-30/----/--4-", "The numbers are land already. Every other square has to be decided."],
    ["2--./0.30/.--./--4-", "Start with the zeros: their unnumbered neighbours are water."],
    ["2##./0.30/.--./--4-", "The 2 needs two squares of land, and has only one way to go."],
    ["2##./0.30/.-#./--4-", "C3 is the only link left between north and south, so it is land."],
    ["2##./0.30/..#./--4-", "The 3 now reaches C1, B1 and C3. Its count is met, so B3 is water."],
    ["2##./0.30/..#./##4#", "The 4 shares C3, and needs all three squares that are left. One island: solved."],
  ],
  controls: {
    takeOff: "Use Clear",
    rightClick: "Empty an unnumbered square",
    inspect: "Inspect a footprint as marked now",
  },
  tips: [
    "Zeros are a good start: their unnumbered neighbours are all water.",
    "When a number has all its land, close its footprint off with water. Its disc turns green to show that the count is met.",
    "The only link between two parts of the island must be land.",
    "Counts follow bends. They are not lines of sight.",
  ],
  questions: [
    [
      "May water touch water?",
      "Yes. Water has no rule of its own: it may touch water, fill 2×2 areas, reach the border or lie enclosed as a lake.",
    ],
    [
      "What happens when a count meets another number?",
      "The count ends there, and that number is not counted. Yet the numbered square is land, so it keeps the island whole.",
    ],
    ["Do I have to mark the water?", "Yes. The chart is finished only when no square is blank."],
  ],
};
