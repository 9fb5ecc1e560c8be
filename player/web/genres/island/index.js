import { BLANK, EMPTY, FILLED } from "../../charts/chart.js";
import * as art from "./art.js";
import { lesson } from "./lesson.js";
import * as rules from "./rules.js";

/** @type {import("../index.js").Genre} */
export const island = {
  name: "island",
  title: "Island",
  linkName: "island",
  smallestClue: 0,
  pzprv3MarksApart: true,
  words: { [FILLED]: "land", [EMPTY]: "water", [BLANK]: "blank" },
  rules,
  art,
  lesson,
  play: {
    tools: [
      { name: "Land", keys: ["l"], mark: FILLED },
      { name: "Water", keys: ["w"], mark: EMPTY },
      { name: "Clear", keys: ["c"], mark: BLANK },
      { name: "Pan", keys: ["p"], mark: null },
    ],
    toolsToggle: false,
    secondaryMark: BLANK,
    emptyIsOptional: false,
    emptyWord: "water",
    strictClock: false,
  },
};
